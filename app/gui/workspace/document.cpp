#include "gui/workspace/document.h"

#include "presentation/text.h"

#include <lineup/text/write.h>

namespace lineup::app {
namespace {

std::optional<Puzzle> cleared(Kind kind) {
    const std::array<std::optional<Puzzle>, allKinds.size()> blanks{std::nullopt, Highlights(), Dice()};
    return blanks.at(static_cast<std::size_t>(kind));
}

} // namespace

QString Draft::text() const {
    if (typed)
        return *typed;
    return puzzle ? toQString(toText(*puzzle)).chopped(1) : QString();
}

Document::Document(Kind kind) : m_kind(kind), m_draft{cleared(kind)} {}

void Document::edit(const Edit& edit) {
    commit({edit.puzzle, std::nullopt, m_draft.source}, edit.label, edit.gesture);
}

void Document::type(const QString& text, Gesture gesture) {
    const Reading reading = readTyped(text);
    commit({reading.error ? m_draft.puzzle : reading.puzzle, text, m_draft.source}, Text::tr("typing"),
           gesture);
}

void Document::open(const Puzzle& puzzle, const QString& label, qint64 source) {
    commit({puzzle, std::nullopt, source}, label);
}

void Document::clear() {
    commit({cleared(m_kind)}, Text::tr("clearing"));
}

void Document::restore(const Draft& draft) {
    m_draft = draft;
    m_reading = draft.typed ? readTyped(*draft.typed) : Reading();
    emit changed();
}

Reading Document::readTyped(const QString& text) const {
    if (text.trimmed().isEmpty() && !cleared(m_kind))
        return {};
    // Preferring the kind, rather than requiring it, brings a notice if the text has two readings.
    const std::string utf8 = text.toStdString();
    Reading reading = read(utf8, {.preferred = m_kind});
    return reading.puzzle && kindOf(*reading.puzzle) == m_kind ? reading : read(utf8, {.required = m_kind});
}

void Document::commit(const Draft& draft, const QString& label, Gesture gesture) {
    if (draft != m_draft)
        m_history.push(
            new Snapshot<Draft>(label, m_draft, draft, std::bind_front(&Document::restore, this), gesture));
}

} // namespace lineup::app
