#include "judge/precompiled_header.h"

#include "io/writing.h"
#include "judge/tools.h"

#include <QDir>
#include <QRegularExpression>

namespace lineup::app {

bool startsWithWholeLibrary(const Source& source) {
    // A backslash at the end of a line continues a // comment on the next line.
    static const QString lineComment = R"(//(?:\\[ \t]*\r?\n|[^\r\n])*+)";
    static const QString blockComment = R"(/\*(?>[\s\S]*?\*/))";
    static const QString spaceAndComments = R"((?:\s|)" + lineComment + '|' + blockComment + ")*+";
    static const QString include = R"(#\s*include\s*<bits/stdc\+\+\.h>)";
    static const QRegularExpression start('^' + spaceAndComments + include);
    return QString::fromUtf8(source.bytes).contains(start);
}

/// GCC tries each file in the folder stdc++.h.gch. If none suits its flags, or the header is included again,
/// it reads the stdc++.h beside that folder, which includes the real header.
void precompileHeader(const StressOptions& options, BuildType type, const CancelCheck& isCancelled) {
    const Toolchain toolchain = toolchainsFor(QFileInfo(options.source.path)).value(0);
    if (options.headerFolder.isEmpty() || toolchain.precompile.isEmpty())
        return;
    const QString name = type == BuildType::Checked ? "checked" : "plain";
    const QString header = options.headerFolder + "/bits/stdc++.h";
    const QDir precompiled(header + ".gch");
    if (precompiled.exists(name))
        return;
    QDir().mkpath(precompiled.path());
    if (saveFile(header, "#include_next <bits/stdc++.h>\n").has_value())
        return;

    QStringList pattern{toolchain.precompile, toolchain.dialects.front().flags};
    if (type == BuildType::Checked)
        pattern << toolchain.checks;
    pattern << "bits/stdc++.h" << "-o" << name;
    Runner runner(isCancelled);
    const QStringList words = expandWords(pattern.join(' '), {{"tool", findTool(toolchain, runner)}});
    const ProcessResult run = runner.run(compilerCommand(words, options.headerFolder), {}, compilerLimits);
    // The result is moved into place only once it is whole, since a build may start at any time.
    if (run.succeeded())
        QFile::rename(options.headerFolder + '/' + name, precompiled.filePath(name));
}

} // namespace lineup::app
