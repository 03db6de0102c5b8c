#pragma once

#include "presentation/language.h"

#include <QDir>
#include <QFile>
#include <QProcess>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

namespace lineup::test {

#ifdef Q_OS_WIN
inline constexpr bool onWindows = true;
#else
inline constexpr bool onWindows = false;
#endif
inline constexpr const char* executableSuffix = onWindows ? ".exe" : "";
inline constexpr const char* python = onWindows ? "python" : "python3";

/// Sets an environment variable for as long as the result lives.
[[nodiscard]] inline auto withVariable(const char* name, const QString& value) {
    const auto set = [name](const QString& text) {
#ifdef Q_OS_WIN
        _wputenv((QString(name) + '=' + text).toStdWString().c_str());
#else
        if (text.isNull())
            qunsetenv(name);
        else
            qputenv(name, QFile::encodeName(text));
#endif
    };
    const QString before = qEnvironmentVariable(name);
    set(value);
    return qScopeGuard([set, before] { set(before); });
}

inline QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

inline QString writeFile(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(path));
    return path;
}

/// The path of a program that this build made.
inline QString built(const QString& name) {
    return QCoreApplication::applicationDirPath() + '/' + name + executableSuffix;
}

struct Outcome {
    int status = 0;
    QByteArray out;
    QString err;
};

inline Outcome runProgram(const QString& program, const QStringList& arguments,
                          const QByteArray& input = {}) {
    QProcess process;
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool exited = process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

inline Outcome cli(const QStringList& arguments, const QByteArray& input = {}) {
    return runProgram(built("lineup-cli"), arguments, input);
}

/// English, no display, and `folder` in place of the user's own settings. Call it before Qt is started.
inline void useTestEnvironment(const QString& folder) {
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, QFile::encodeName(folder));
    // Qt's usual offscreen screen is too small for the window. The path is relative, since a colon would end
    // it. So the folder must be on the current drive.
    const QString screen = writeFile(
        folder + "/screen.json", "{\"screens\": [{\"name\": \"test\", \"width\": 1920, \"height\": 1200}]}");
    qputenv("QT_QPA_PLATFORM",
            "offscreen:configfile=" + QFile::encodeName(QDir::current().relativeFilePath(screen)));
    // Offscreen, Qt does not ask Windows for its fonts.
    if (onWindows)
        qputenv("QT_QPA_FONTDIR", qgetenv("WINDIR") + "/Fonts");
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    qputenv("LC_ALL", "C.UTF-8");
    qputenv("LANGUAGE", "en");
    qunsetenv("QT_QPA_PLATFORMTHEME");
}

template <typename Application, typename Suite>
int runSuite(int argc, char** argv) {
    const QTemporaryDir home;
    const auto leaveHome = qScopeGuard([start = QDir::currentPath()] { QDir::setCurrent(start); });
    QDir::setCurrent(home.path());
    useTestEnvironment(home.path());
    const Application application(argc, argv);
    app::useLanguage(app::Language::English);
    Suite suite;
    return QTest::qExec(&suite, argc, argv);
}

} // namespace lineup::test

/// Skips the test if that compiler or interpreter is not on the PATH.
#define NEEDS_TOOL(name)                                                                                     \
    do {                                                                                                     \
        if (QStandardPaths::findExecutable(name).isEmpty())                                                  \
            QSKIP(qPrintable(QString(name) + " is not installed."));                                         \
    } while (false)

/// Like QVERIFY for a text that must have a part, but shows the text when it fails. The text is copied,
/// since it may be an element of a temporary list.
#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        QString actualText;                                                                                  \
        actualText = (text);                                                                                 \
        QVERIFY2(actualText.contains(part), qUtf8Printable(actualText));                                     \
    } while (false)
