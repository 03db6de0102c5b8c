#pragma once

#include "gui/model/round.h"

#include <QWidget>

namespace lineup::app {

/// A dot for each puzzle of a round: green for a right answer, a red ring for any other, and grey for one to
/// come. The puzzle on show is underlined. A long round is shown twenty puzzles at a time.
class RoundDots : public QWidget {
public:
    RoundDots();

    void showRound(const Round& round);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    enum class Outcome : quint8 { Open, Right, NotRight };
    struct Dot {
        Outcome outcome = Outcome::Open;
        bool isCurrent = false;
    };

    static Outcome outcomeOf(const Task& task);
    static QChar signOf(Outcome outcome);
    /// The width of the space for one dot.
    int pitch() const;
    void paintDot(QPainter& painter, QPointF centre, Dot dot) const;

    QList<Dot> m_dots;
};

} // namespace lineup::app
