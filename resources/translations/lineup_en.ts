<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>Text</name>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n puzzle</numerusform>
            <numerusform>%n puzzles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n could not be read:</source>
        <translation>
            <numerusform>%n could not be read:</numerusform>
            <numerusform>%n could not be read:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n more</numerusform>
            <numerusform>%n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Can make all %n move(s)</source>
        <translation>
            <numerusform>Can make all %n move</numerusform>
            <numerusform>Can make all %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) need(s) %1 squares, but the text has %2.</source>
        <translation>
            <numerusform>%n move needs %1 squares, but the text has %2.</numerusform>
            <numerusform>%n moves need %1 squares, but the text has %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The row %1 has %n square(s), but a row needs 8.</source>
        <translation>
            <numerusform>The row %1 has %n square, but a row needs 8.</numerusform>
            <numerusform>The row %1 has %n squares, but a row needs 8.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The grid has %n row(s), but it needs 8.</source>
        <translation>
            <numerusform>The grid has %n row, but it needs 8.</numerusform>
            <numerusform>The grid has %n rows, but it needs 8.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The text has %n face(s), but a puzzle shows 3.</source>
        <translation>
            <numerusform>The text has %n face, but a puzzle shows 3.</numerusform>
            <numerusform>The text has %n faces, but a puzzle shows 3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %1 and %n more line(s).</source>
        <translation>
            <numerusform>Skipped %1 and %n more line.</numerusform>
            <numerusform>Skipped %1 and %n more lines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The count is %1, but the list has %n name(s).</source>
        <translation>
            <numerusform>The count is %1, but the list has %n name.</numerusform>
            <numerusform>The count is %1, but the list has %n names.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No failure in %n test(s). That does not prove the program correct.</source>
        <translation>
            <numerusform>No failure in %n test. That does not prove the program correct.</numerusform>
            <numerusform>No failure in %n tests. That does not prove the program correct.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 fit(s)</source>
        <translation>
            <numerusform>%n of %1 fits</numerusform>
            <numerusform>%n of %1 fit</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… %n more line(s) …</source>
        <translation>
            <numerusform>… %n more line …</numerusform>
            <numerusform>… %n more lines …</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>these %n</source>
        <translation>
            <numerusform>these %n</numerusform>
            <numerusform>these %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n hint</numerusform>
            <numerusform>%n hints</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing was printed: the worksheet has only %n page(s).</source>
        <translation>
            <numerusform>Nothing was printed: the worksheet has only %n page.</numerusform>
            <numerusform>Nothing was printed: the worksheet has only %n pages.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passed all %n test(s)</source>
        <translation>
            <numerusform>Passed %n test</numerusform>
            <numerusform>Passed all %n tests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>+ %n random</source>
        <translation>
            <numerusform>+ %n random</numerusform>
            <numerusform>+ %n random</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Extra in %n test(s).</source>
        <translation>
            <numerusform>Extra in %n test.</numerusform>
            <numerusform>Extra in %n tests.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out in %n test(s).</source>
        <translation>
            <numerusform>Left out in %n test.</numerusform>
            <numerusform>Left out in %n tests.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <translation>
            <numerusform>%n failed</numerusform>
            <numerusform>%n failed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n pupil</numerusform>
            <numerusform>%n pupils</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n program(s)</source>
        <translation>
            <numerusform>%n program</numerusform>
            <numerusform>%n programs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nearest on %1, but %n square(s) do not match</source>
        <translation>
            <numerusform>Nearest on %1, but %n square does not match</numerusform>
            <numerusform>Nearest on %1, but %n squares do not match</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Those, and the %n that I added before</source>
        <translation>
            <numerusform>Those, and the %n that I added before</numerusform>
            <numerusform>Those, and the %n that I added before</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Those, and the %n in my collection</source>
        <translation>
            <numerusform>Those, and the %n in my collection</numerusform>
            <numerusform>Those, and the %n in my collection</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of them fit(s).</source>
        <translation>
            <numerusform>Just %n of them fits.</numerusform>
            <numerusform>%n of them fit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n puzzle(s) left. Hand in what you have done so far?</source>
        <translation>
            <numerusform>You have %n puzzle left. Hand in what you have done so far?</numerusform>
            <numerusform>You have %n puzzles left. Hand in what you have done so far?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Results of %1: %n pupil(s)</source>
        <translation>
            <numerusform>Results of %1: %n pupil</numerusform>
            <numerusform>Results of %1: %n pupils</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %n puzzle(s) as the lesson %1.</source>
        <translation>
            <numerusform>Imported %n puzzle as the lesson %1.</numerusform>
            <numerusform>Imported %n puzzles as the lesson %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Give your pupils this file of %n puzzle(s). When their files come back, press “Results”.</source>
        <translation>
            <numerusform>Give your pupils this file of %n puzzle. When their files come back, press “Results”.</numerusform>
            <numerusform>Give your pupils this file of %n puzzles. When their files come back, press “Results”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more question(s) will follow.</source>
        <translation>
            <numerusform>%n more question will follow.</numerusform>
            <numerusform>%n more questions will follow.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>says that somebody else gave %n answer(s)</source>
        <translation>
            <numerusform>says that somebody else gave %n answer</numerusform>
            <numerusform>says that somebody else gave %n answers</numerusform>
        </translation>
    </message>
</context>
</TS>
