// Feeds arbitrary bytes to the reader. Whatever is read must write and read back the same.

#include <lineup/internal/stream.h>
#include <lineup/internal/validate.h>
#include <lineup/text/write.h>

#include <cstdlib>

using namespace lineup;

namespace {

void require(bool holds) {
    if (!holds)
        std::abort();
}

void checkReadings(const std::string& text, const ReadOptions& options) {
    for (const Reading& reading : readAll(text, options)) {
        require(reading.puzzle.has_value() != reading.error.has_value());
        if (reading.error) {
            const Excerpt& where = reading.error->where;
            require(where.line >= 1);
            require(where.column >= 1);
            require(text.find(where.text) != std::string::npos);
            continue;
        }
        require(read(toText(*reading.puzzle)).puzzle == reading.puzzle);
        const Reading again = read(toCollectionText(reading.title, *reading.puzzle));
        require(again.puzzle == reading.puzzle);
        require(again.title == reading.title);
    }
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string bytes(data, data + size);
    checkReadings(bytes, {});
    checkReadings(bytes, {.required = allKinds.at(size % allKinds.size())});
    if (!validate(bytes))
        require(toText(read(bytes).puzzle.value()) == bytes);
    return 0;
}
