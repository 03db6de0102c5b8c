#include "judge/package.h"
#include "cli/command.h"
#include "cli/console.h"
#include "presentation/kinds.h"
#include "presentation/text.h"

#include <QRegularExpression>

namespace lineup::app {
namespace {

void printHowToUpload(const QString& folder) {
    static const QRegularExpression forbidden("[^a-z0-9]");
    const QString name = QDir(QDir(folder).absolutePath()).dirName();
    if (name.contains(forbidden)) {
        const QString advice = Text::tr(
            "Rename the folder before you upload it: this format allows only small Latin letters and digits.");
        printError(folder + ": " + advice);
    }
    printError(howToUpload());
}

} // namespace

int packageCommand(Arguments& arguments) {
    arguments.add("kind", Text::tr("The puzzle: path, highlights or dice."), "KIND");
    arguments.add("format",
                  Text::tr("icpc for DOMjudge and Kattis; testlib for Polygon, ejudge and Yandex.Contest."),
                  "FORMAT");
    arguments.add("out", Text::tr("The folder to write, which must be new or empty."), "PATH");
    arguments.addExtra();
    arguments.parse();
    const Kind kind = arguments.requiredKind();
    const std::vector<Puzzle> extra = arguments.extra(kind);
    const QString format = arguments.text("format");
    const QString folder = arguments.text("out");
    if (format != "icpc" && format != "testlib")
        throw UsageError{Text::tr("--format must be icpc or testlib.")};
    if (folder.isEmpty())
        throw UsageError{Text::tr("--%1 needs a value.").arg("out")};
    if (!arguments.operands().isEmpty())
        throw UsageError{Text::tr("This command takes no files.")};

    const bool icpc = format == "icpc";
    const FolderContents files =
        problemPackage(kind, icpc ? PackageFormat::Icpc : PackageFormat::Testlib, extra);
    if (reportIfFailed(folder, saveFolder(folder, files)))
        return exitFailure;
    if (icpc)
        printHowToUpload(folder);
    return exitSuccess;
}

} // namespace lineup::app
