faces = [input().split() for _ in range(3)]
out = set()
for i in range(0, 3):
    colour, text = faces[i]
    dots, roman = "." in text, text[0] == "I" or text[0] == "V"
    digit = not dots and not roman
    number = len(text) if dots or text[-1] == "I" else 5
    if digit:
        number = int(text)
    if text == "IV":
        number = 4
    if text == "VI":
        number = 6
    faces[i].append("dots" if dots else "roman" if roman else "digit")
    if not dots:
        out.add("John")
    if roman:
        out.add("David")
    if colour != "W":
        out.add("Peter")
    out.add("Robert" if colour != "W" and colour != "B" else "Patrick")
    if (number % 2 == 0 and colour != "B") or (number % 2 == 1 and colour != "W"):
        out.add("Mark")
    if (digit and number in [1, 4, 6]) or (not digit and number in [2, 3, 5]):
        out.add("Paul")
    if roman and colour != "Y":
        out.add("Jack")
for i in range(0, 2):
    for j in range(i + 1, 3):
        a, b = faces[i], faces[j]
        out.add("Max" if a[0] == b[0] else "Patrick")
        if (a[0] == b[0] and a[2] != b[2]) or (a[0] != b[0] and a[2] == b[2]):
            out.add("Alex")
print(*({"John", "David", "Peter", "Robert", "Mark", "Paul", "Patrick", "Jack", "Max", "Alex"} - out))
