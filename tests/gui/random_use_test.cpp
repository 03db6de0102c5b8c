#include "support/user.h"

using namespace lineup::test;

namespace {

constexpr int stepsPerSeed = 500;

qint64 setting(const char* variable, qint64 usual) {
    return qEnvironmentVariableIsSet(variable) ? qgetenv(variable).toLongLong() : usual;
}

/// Runs `random-user` in a process of its own, so that its steps survive a crash or a hang.
/// It is empty if all went well, and otherwise has the steps and the reason.
QByteArray failureOf(const QStringList& arguments) {
    constexpr int longestStep = 120'000;
    const QTemporaryDir folder;
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(built("random-user"), QStringList(folder.path()) + arguments);
    while (process.waitForReadyRead(longestStep)) {
    }
    if (process.state() != QProcess::NotRunning && !process.waitForFinished(1000)) {
        process.kill();
        process.waitForFinished();
        return process.readAll() + "FAILED: The last step hangs\n";
    }
    if (process.exitStatus() != QProcess::NormalExit || process.error() == QProcess::FailedToStart)
        return process.readAll() + "FAILED: " + process.errorString().toUtf8() + '\n';
    const QByteArray output = process.readAll();
    if (process.exitCode() == 0 && output.contains("FINISHED"))
        return {};
    return output + "The exit status was " + QByteArray::number(process.exitCode()) + '\n';
}

} // namespace

/// `tests/run --random` and `--replay` set the variables that this reads.
class RandomUseTest : public QObject {
    Q_OBJECT

private slots:
    void nothingGoesWrong_data() {
        QTest::addColumn<QStringList>("arguments");
        if (qEnvironmentVariableIsSet("LINEUP_REPLAY")) {
            QTest::newRow("replay") << QStringList(qEnvironmentVariable("LINEUP_REPLAY"));
            return;
        }
        qint64 seed = setting("LINEUP_RANDOM_SEED", 1);
        for (qint64 left = setting("LINEUP_RANDOM_STEPS", 3000); left > 0; left -= stepsPerSeed, ++seed) {
            QTest::addRow("seed %lld", seed)
                << QStringList{QString::number(std::min<qint64>(left, stepsPerSeed)), QString::number(seed)};
        }
    }

    void nothingGoesWrong() {
        QFETCH(const QStringList, arguments);
        const QByteArray failure = failureOf(arguments);
        // Not through Qt Test, which cuts a long message short.
        std::fputs(failure.constData(), stdout);
        if (!failure.isEmpty() && arguments.size() == 2)
            qInfo("To run it again: tests/run --random %s", qPrintable(arguments.join(' ')));
        QVERIFY(failure.isEmpty());
    }
};

int main(int argc, char** argv) {
    return runSuite<QCoreApplication, RandomUseTest>(argc, argv);
}
#include "random_use_test.moc"
