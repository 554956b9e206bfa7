# Sums up CTest's JUnit report, and exits with 1 unless the run counts as a pass. A test may be
# skipped only for want of an outside suite, and with `-v all=1` not even for that.

function attribute(key,    rest) {
    rest = substr($0, index($0, " " key "=\"") + length(key) + 3)
    return substr(rest, 1, index(rest, "\"") - 1)
}

/^[ \t]*<testcase / {
    name = attribute("name")
    status = attribute("status")
    absent = ""
}

# As SKIP_WITHOUT prints it.
sub(/^Absent outside suite: /, "") { absent = $0 }

/<\/testcase>/ {
    if (status == "run") {
        passed++
    } else if (status == "notrun" && absent != "") {
        skipped++
        sub(/\/.*/, "/", absent)
        if (!wanted_by[absent]++) missing[++suites] = absent
    } else {
        failed++
        print (status == "fail" ? "Failed: " : "Did not run, which counts as a failure: ") name
    }
}

END {
    for (i = 1; i <= suites; i++) {
        printf "Missing: %s (%d skipped)\n", missing[i], wanted_by[missing[i]]
    }
    if (suites) print "docs/testing.md says what these outside suites are and where they go."
    if (all && skipped) print "With --all, a skipped test fails the run."
    printf "%d passed, %d failed, %d skipped\n", passed, failed, skipped
    exit (failed || (all && skipped) || !(passed + skipped))
}
