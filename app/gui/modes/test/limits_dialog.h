#pragma once

#include "judge/limits.h"

#include <QDialog>
#include <QSpinBox>

namespace lineup::app {

/// Asks for the time and the memory that one test may take. It deletes itself.
class LimitsDialog : public QDialog {
public:
    LimitsDialog(Limits current, Limits judges, QWidget* parent);

    Limits limits() const;

private:
    void setLimits(Limits limits);

    QDoubleSpinBox* m_seconds = new QDoubleSpinBox;
    QSpinBox* m_megabytes = new QSpinBox;
};

} // namespace lineup::app
