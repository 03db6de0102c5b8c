#include "gui/modes/test/mark_editor.h"

#include "gui/widgets/command.h"
#include "gui/widgets/labels.h"
#include "gui/widgets/layouts.h"
#include "presentation/text.h"

#include <QKeyEvent>
#include <QRegularExpressionValidator>

namespace lineup::app {
namespace {

QLabel* labelFor(QWidget* field, const QString& text) {
    QLabel* label = plainLabel("fieldLabel", text);
    QFont bold;
    bold.setBold(true);
    label->setFont(bold);
    field->setAccessibleName(text);
    return label;
}

} // namespace

MarkEditor::MarkEditor(Classes& classes) : m_classes(classes), m_error(plainLabel("markProblem")) {
    m_score->setObjectName("ownMark");
    m_score->setFixedWidth(7 * em(this));
    // Words are a comment in the wrong field. Punctuation is let in and refused later, or "4.5" would be 45.
    m_score->setValidator(new QRegularExpressionValidator(QRegularExpression(R"(\P{L}*)"), m_score));
    connect(m_score, &QLineEdit::textEdited, this, &MarkEditor::takeTypedScore);
    m_error->hide();
    Command* reset = addCommand(this, "useTestsMark", Text::tr("Use the tests’ mark"), [this] {
        m_classes.correct(m_classes.correcting().withScore(place().value(), std::nullopt),
                          Text::tr("setting a mark"));
    });
    reset->visibleIf([this] { return !handMarks().isEmpty(); });

    m_comment->setObjectName("markComment");
    m_comment->setTabChangesFocus(true);
    m_comment->setUndoRedoEnabled(false);
    m_comment->setFixedHeight(4 * em(this));
    connect(m_comment, &QPlainTextEdit::textChanged, this, &MarkEditor::setComment);

    for (QWidget* field : std::initializer_list<QWidget*>{m_score, m_comment}) {
        field->installEventFilter(this);
        field->setAcceptDrops(false);
    }
    // What comes and goes is last, so that the fields stay where they are.
    setLayout(column({labelFor(m_score, Text::tr("Your mark")), row({m_score, spacer}),
                      labelFor(m_comment, Text::tr("Comment for the pupil")), m_comment, m_error,
                      row({reset, spacer})}));
}

void MarkEditor::refresh() {
    refreshCommands(this);
    setVisible(place().has_value());
    // Another cell, an answer in the band, or Undo ends the typing.
    if (m_typing && (m_typing->place != place() || m_typing->after != handMarks()))
        m_typing.reset();
    if (!place())
        return;
    const Mark& mark = m_classes.selectedRow()->marks[place()->problem];
    if (!m_typing)
        m_score->setText(scoreByHand() ? QString::number(*scoreByHand()) : QString());
    m_error->setVisible(m_typing && m_typing->isBad);
    m_score->setPlaceholderText(QString("0–%1").arg(m_classes.sheet().maxima[place()->problem]));
    if (m_comment->toPlainText() != mark.comment) {
        const QSignalBlocker blocker(m_comment);
        m_comment->setPlainText(mark.comment);
    }
}

void MarkEditor::startTyping(QChar digit) {
    if (!place())
        return;
    m_score->setFocus();
    m_score->setText(digit);
    takeTypedScore();
}

bool MarkEditor::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::FocusIn) {
        m_gesture = newGesture();
        if (m_typing)
            m_typing->before = handMarks();
    }
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    // Undo is the window's, as for every other correction.
    const auto* key = static_cast<QKeyEvent*>(event);
    return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
}

std::optional<MarkPlace> MarkEditor::place() const {
    const PupilRow* row = m_classes.selectedRow();
    const std::optional<Kind> problem = m_classes.selection().problem;
    if (!row || row->isLeftOut || !problem)
        return std::nullopt;
    return MarkPlace{row->pupil.id, *problem};
}

QString MarkEditor::shownFile() const {
    const std::optional<int> file = m_classes.selectedFile();
    return file ? m_classes.sheet().files[*file].submission.name : QString();
}

HandMarks MarkEditor::handMarks() const {
    return place() ? m_classes.book().decisions.corrections.scores.value(*place()) : HandMarks();
}

std::optional<int> MarkEditor::scoreByHand() const {
    const Score* score = place() ? m_classes.selectedRow()->marks[place()->problem].score() : nullptr;
    return score && score->isSetByHand ? std::optional(score->points) : std::nullopt;
}

std::optional<int> MarkEditor::typedScore() const {
    bool isNumber = false;
    const int points = m_score->text().toInt(&isNumber);
    const bool isInRange = place() && points >= 0 && points <= m_classes.sheet().maxima[place()->problem];
    return isNumber && isInRange ? std::optional(points) : std::nullopt;
}

/// "100" passes through "1" and "10", so bad text brings back the mark from before the typing.
void MarkEditor::takeTypedScore() {
    if (!place())
        return;
    if (!m_typing)
        m_typing = MarkTyping{.place = *place(), .before = handMarks()};
    m_typing->isBad = !typedScore() && !m_score->text().trimmed().isEmpty();
    const Corrections corrections =
        m_typing->isBad ? m_classes.correcting().withHandMarks(*place(), m_typing->before)
                        : m_classes.correcting().withScore(*place(), typedScore(), shownFile());
    m_typing->after = corrections.scores.value(*place());
    m_error->setText("⚠ " + Text::tr("A mark is a whole number from 0 to %1. The mark is not changed.")
                                .arg(m_classes.sheet().maxima[place()->problem]));
    m_error->setVisible(m_typing->isBad);
    m_classes.correct(corrections, Text::tr("setting a mark"), m_gesture);
}

void MarkEditor::setComment() {
    if (place())
        m_classes.correct(m_classes.correcting().withComment(*place(), m_comment->toPlainText(), shownFile()),
                          Text::tr("writing a comment"), m_gesture);
}

} // namespace lineup::app
