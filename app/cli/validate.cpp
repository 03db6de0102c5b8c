#include "cli/command.h"
#include "cli/console.h"
#include "io/reading.h"
#include "presentation/errors.h"
#include "presentation/text.h"

namespace lineup::app {
namespace {

/// Prints the file's first fault, and returns whether it is valid.
bool validateFile(const QString& path, std::optional<Kind> kind) {
    // Every valid test is far smaller than this, so the first fault of a larger file lies within it.
    std::string bytes;
    if (const auto error = streamBytes(path, appendTo(bytes, maxPuzzleBytes))) {
        printError(withLocation(path, {}, describe(*error)));
        return false;
    }
    const auto fault = validate(bytes, kind);
    if (fault)
        printError(withLocation(path, fault->where, describe(*fault)));
    return !fault;
}

} // namespace

int validateCommand(Arguments& arguments) {
    arguments.add("kind", Text::tr("Read only this kind: path, highlights or dice."), "KIND");
    arguments.addIgnored({"testset", "group", "testOverviewLogFileName", "testMarkupFileName", "testCase",
                          "testCaseFileName"});
    arguments.parse();
    const auto kind = arguments.kind();

    bool allValid = true;
    for (const QString& path : arguments.files()) {
        if (!validateFile(path, kind))
            allValid = false;
    }
    return allValid ? exitSuccess : exitFailure;
}

} // namespace lineup::app
