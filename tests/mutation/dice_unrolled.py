c, v, t = [], [], []
for _ in range(3):
    colour, text = input().split()
    c.append(colour)
    if text[0] == ".":
        v.append(len(text))
        t.append(0)
    elif "1" <= text[0] <= "6":
        v.append(ord(text[0]) - 48)
        t.append(1)
    else:
        v.append({"I": 1, "II": 2, "III": 3, "IV": 4, "V": 5, "VI": 6}[text])
        t.append(2)
if t[0] == 0 and t[1] == 0 and t[2] == 0:
    print("John")
if t[0] != 2 and t[1] != 2 and t[2] != 2:
    print("David")
if c[0] == "W" and c[1] == "W" and c[2] == "W":
    print("Peter")
if c.count("B") + c.count("W") == 3:
    print("Robert")
if all(c[i] == "BW"[v[i] % 2] for i in range(3)):
    print("Mark")
if all((v[i] == 2 or v[i] == 3 or v[i] == 5) == (t[i] == 1) for i in range(3)):
    print("Paul")
if c[0] == c[1] and c[1] == c[2] and c[0] != "B" and c[0] != "W":
    print("Patrick")
if all(t[i] != 2 or c[i] == "Y" for i in range(3)):
    print("Jack")
if c[0] != c[1] and c[1] != c[2] and c[0] != c[2]:
    print("Max")
if all((c[i] == c[j]) == (t[i] == t[j]) for i in range(3) for j in range(i)):
    print("Alex")
