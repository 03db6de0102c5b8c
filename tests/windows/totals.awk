# Reads Qt Test's results. It lists the failures and the reasons for skips, and counts the test functions.
# A function fails if any of its rows does, and is skipped if all of them are.
{ sub(/\r$/, "") }

/^(PASS|FAIL!|SKIP) +: / {
    name = substr($0, index($0, ": ") + 2)
    sub(/\(.*/, "", name)
    isSetUp = name ~ /::(init|cleanup)TestCase$/
    if ($1 == "FAIL!") {
        outcomes[name] = "failed"
        print
    } else if ($1 == "PASS" && !isSetUp && outcomes[name] != "failed") {
        outcomes[name] = "passed"
    } else if ($1 == "SKIP") {
        if (outcomes[name] == "")
            outcomes[name] = "skipped"
        reasons[substr($0, index($0, ") ") + 2)]++
    }
}

END {
    for (name in outcomes)
        count[outcomes[name]]++
    for (reason in reasons)
        printf "Skipped %d row(s): %s\n", reasons[reason], reason
    if (count["skipped"] > 0)
        printf "%d skipped whole\n", count["skipped"]
    printf "%d passed, %d failed\n", count["passed"], count["failed"]
    exit count["failed"] > 0 || count["passed"] == 0
}
