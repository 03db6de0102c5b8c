#include "gui/modes/practice/practice_bar.h"

#include "gui/drawing/painting.h"
#include "gui/widgets/buttons.h"
#include "gui/widgets/command.h"
#include "gui/widgets/layouts.h"
#include "presentation/kinds.h"

#include <QInputDialog>
#include <QMessageBox>

namespace lineup::app {
namespace {

QString shownName(const Progress& pupil) {
    return pupil.name.isEmpty() ? Text::tr("Guest") : pupil.name;
}

/// Empty if the user cancels.
QString askForName(QWidget* parent, const QString& question) {
    return QInputDialog::getText(parent, Text::tr("Pupil"), question)
        .simplified()
        .left(Progress::maxNameLength);
}

/// A full dot for a right answer, a ring for any other, and a grey dot for one to come, twenty at a time.
void showDots(QLabel& label, const Round& round) {
    constexpr int maxDots = 20;
    QString signs;
    for (const Task& task :
         round.tasks.mid((&round.task() - round.tasks.data()) / maxDots * maxDots, maxDots))
        signs += task.isOpen() ? u'·' : u"✕✓"[task.isRight() ? 1 : 0];
    const auto draw = [&](QPainter& painter, const QRectF& rect) {
        for (qreal place = 0.5; const QChar sign : std::as_const(signs)) {
            const QColor colour =
                sign == u'·' ? QColor(0xAAB0BA) : rgbOf(sign == u'✓' ? Colour::Green : Colour::Red);
            painter.setPen(QPen(colour, rect.height() / 8));
            painter.setBrush(sign == u'✕' ? QBrush() : colour);
            painter.drawEllipse(QPointF(place++, 0.5) * rect.height(), rect.height() * 0.3,
                                rect.height() * 0.3);
        }
    };
    const qreal ratio = label.devicePixelRatio();
    label.setPixmap(cachedPixmap("dots " + signs,
                                 QSize(static_cast<int>(signs.size()), 1) * qRound(0.9 * em(&label) * ratio),
                                 ratio, draw));
    label.setAccessibleName(signs);
}

} // namespace

PracticeBar::PracticeBar(Trainer& trainer, Exporter& exporter) : m_trainer(trainer) {
    const auto way = [this](const char* name, const QString& text, bool making) {
        const auto choose = [this, making] { m_trainer.setMaking(making); };
        return addCommand(this, name, text, choose)->checkedIf([this, making] {
            return m_trainer.isMaking() == making;
        });
    };
    m_switch = segmentedControl(
        "ways", Text::tr("Kind of practice"),
        {way("solve", Text::tr("Solve"), false), way("makeOne", Text::tr("Make one"), true)});
    for (const Level level : allLevels) {
        m_levels->addAction(addCommand(this, "", nameOf(level), [this, level] {
                                m_trainer.setLevel(level);
                            })->checkedIf([this, level] { return m_trainer.kindProgress().level == level; }));
    }
    const auto saveResults = [this, &exporter] {
        if (m_trainer.progress().name.isEmpty())
            askToRename();
        if (!m_trainer.progress().name.isEmpty())
            exporter.saveResults(m_trainer.round(), m_trainer.progress().name);
    };
    QAction* handIn = addCommand(this, "handIn", Text::tr("Hand in…"), saveResults)->visibleIf([this] {
        return m_trainer.isOnList() && !m_trainer.round().isRetry;
    });
    m_leave = addCommand(this, "endList", {}, [this] { m_trainer.endList(); })->oncePerPress({});
    m_levels->menuAction()->setObjectName("level");
    m_levels->menuAction()->setToolTip(Text::tr("Level"));
    m_pupils->menuAction()->setObjectName("pupil");
    m_pupils->menuAction()->setToolTip(Text::tr("Who is solving?"));
    setLayout(row({m_switch,
                   m_levels->menuAction(),
                   {m_tally, 1},
                   m_position,
                   m_dots,
                   handIn,
                   m_leave,
                   m_pupils->menuAction()}));
    connect(m_pupils, &QMenu::aboutToShow, this, &PracticeBar::fillPupilMenu);
}

void PracticeBar::fillPupilMenu() {
    const auto add = [this](const QString& text, const std::function<void()>& run) {
        m_pupils->addAction(QString(text).replace('&', "&&"), this, run);
    };
    m_pupils->clear();
    for (const Progress& other : m_trainer.pupils().mid(1))
        add(shownName(other), [this, name = other.name] { m_trainer.choosePupil(name); });
    add(Text::tr("New pupil…"), [this] {
        if (const QString name = askForName(window(), Text::tr("What is your name?")); !name.isEmpty())
            m_trainer.choosePupil(name);
    });
    m_pupils->addSeparator();
    for (const Round& homework : m_trainer.progress().lists) {
        if (homework.isPutAside)
            add(titleOf(homework), [this, homework] { m_trainer.startHomework(homework, false); });
    }
    add(Text::tr("Change my name…"), [this] { askToRename(); });
    add(Text::tr("Start over…"), [this] { askToForget(); });
}

void PracticeBar::askToRename() {
    QString name = askForName(window(), Text::tr("What is your name?"));
    while (!name.isEmpty() && !m_trainer.renamePupil(name))
        name = askForName(window(), Text::tr("Another pupil has that name. Add your surname:"));
}

void PracticeBar::askToForget() {
    const QString question =
        Text::tr("Forget %1, with all their levels, results and homework? Other pupils keep theirs.");
    auto* box = new QMessageBox(QMessageBox::NoIcon, Text::tr("Start over"),
                                question.arg(shownName(m_trainer.progress())),
                                QMessageBox::Yes | QMessageBox::No, window());
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setDefaultButton(QMessageBox::No);
    connect(box->button(QMessageBox::Yes), &QAbstractButton::clicked, &m_trainer, &Trainer::forgetPupil);
    box->open();
}

void PracticeBar::refresh() {
    const KindProgress& ofKind = m_trainer.kindProgress();
    const Round& round = m_trainer.round();
    const bool onList = m_trainer.isOnList();
    refreshCommands(this);
    m_switch->setVisible(!onList);
    m_levels->menuAction()->setVisible(!onList && !m_trainer.isMaking());
    m_levels->setTitle(nameOf(ofKind.level));
    m_pupils->setTitle(fontMetrics()
                           .elidedText(shownName(m_trainer.progress()), Qt::ElideRight, 10 * em(this))
                           .replace('&', "&&"));
    m_leave->setVisible(onList);
    m_leave->setText(round.isRetry ? Text::tr("Back to the results") : Text::tr("Put aside"));
    const bool isInRound = m_trainer.task() && !m_trainer.showsExample();
    m_position->setText(
        isInRound ? Text::tr("Puzzle %1 of %2").arg(round.position + 1).arg(round.tasks.size()) : QString());
    showDots(*m_dots, round);
    m_dots->setHidden(m_trainer.isMaking());
    if (onList)
        m_tally->setText(round.isRetry ? Text::tr("Second try") : titleOf(round));
    else if (m_trainer.isMaking())
        m_tally->setText(
            Text::tr("Found %1 of %2").arg(ofKind.made.size()).arg(goals(m_trainer.kind()).size()));
    else
        m_tally->setText(ofKind.played > 0
                             ? Text::tr("So far, %1 right of %2").arg(ofKind.right).arg(ofKind.played)
                             : QString());
}

} // namespace lineup::app
