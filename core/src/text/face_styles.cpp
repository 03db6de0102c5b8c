#include "text/face_styles.h"

#include <algorithm>

namespace lineup::text {
namespace {

using Faces = std::span<WrittenFace>;

bool isDigitFace(const WrittenFace& written) {
    return written.face.style == Style::Digit;
}

/// Which of a line's faces the name is about. None if that is in doubt, as in "W 1, dots B 2".
Faces facesNamedBy(const Keyword& name, Faces onLine, bool isOnlyName) {
    if (name.isDenied)
        return {};
    if (onLine.size() <= 1)
        return name.isAboutAll ? Faces() : onLine;
    if (name.first < onLine.front().first) {
        // "Roman: Y V, W 2" may only say that the die has a Roman numeral.
        const auto digits = std::ranges::count_if(onLine, isDigitFace);
        const bool isMixed = digits > 0 && digits < std::ssize(onLine);
        return name.isLabel && isOnlyName && !name.mayBeAboutSome && !isMixed ? onLine : Faces();
    }
    const auto next = std::ranges::upper_bound(onLine, name.first, {}, &WrittenFace::first);
    const bool isAttached = name.separators == U" " || name.separators == U" (";
    const bool mayBeAboutAll = isOnlyName && next == onLine.end() && std::ranges::all_of(onLine, isDigitFace);
    if (!isAttached || name.isLabel || mayBeAboutAll)
        return {};
    return {std::prev(next), next};
}

/// The faces are in the order of their lines.
Faces facesOn(const DataLine& data, Faces faces) {
    const auto [first, last] = std::ranges::equal_range(faces, &data, {}, &WrittenFace::data);
    return {first, last};
}

std::optional<ReadError> applyNamesOn(const DataLine& data, Faces onLine) {
    const Keywords names = stylesAmong(data.keywords);
    std::vector<const WrittenFace*> named;
    for (const Keyword& name : names) {
        const Faces about = facesNamedBy(name, onLine, names.size() == 1);
        if (about.empty())
            return name.inDoubt();
        for (WrittenFace& written : about) {
            const bool isFree = isDigitFace(written) && std::ranges::count(named, &written) == 0;
            if (!isFree && written.face.style != name.style)
                return name.inDoubt();
            written.face.style = *name.style;
            named.push_back(&written);
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<ReadError> applyStyleNames(Faces faces, const PuzzleLines& lines) {
    // Whoever writes some faces as they look needs no header to say so.
    const Keywords header = stylesAmong(lines.headerKeywords);
    const bool hasHeader = header.size() == 1 && std::ranges::all_of(faces, isDigitFace);
    std::optional<Keyword> labelAbove;
    for (const DataLine& data : lines.data) {
        const Faces onLine = facesOn(data, faces);
        const Keywords names = stylesAmong(data.keywords);
        if (!names.empty()) {
            if (auto error = applyNamesOn(data, onLine))
                return error;
            labelAbove = names.front().isLabel ? std::optional(names.front()) : std::nullopt;
        } else if (labelAbove && std::ranges::any_of(onLine, isDigitFace)) {
            return labelAbove->inDoubt(); // The label may be about this line too.
        } else if (hasHeader) {
            for (WrittenFace& written : onLine)
                written.face.style = *header.front().style;
        }
    }
    return std::nullopt;
}

} // namespace lineup::text
