#pragma once

#include "gui/model/trainer.h"

#include <QWidget>

namespace lineup::app {

/// A dot for each puzzle of a short round: full if it was right, a ring if not, and faint if it is to come.
class RoundDots : public QWidget {
public:
    explicit RoundDots(const Trainer& trainer) : m_trainer(trainer) {}

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Trainer& m_trainer;
};

} // namespace lineup::app
