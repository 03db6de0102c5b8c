#pragma once

#include "gui/tools/import_export/exporter.h"
#include "gui/tools/worksheet/paper.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace lineup::app {

/// Chooses a worksheet's puzzles, previews it, and prints or saves it.
class WorksheetDialog : public QDialog {
public:
    /// `shown` is the puzzle on the board. It or the collection must have something to print.
    WorksheetDialog(const Entries& collection, const Entries& selection, const std::optional<Puzzle>& shown,
                    Exporter& exporter, MessageArea& messages, QWidget* parent);

private:
    QFormLayout* makeForm();
    void refresh();
    void showPage();
    std::optional<QByteArray> makePdf();
    void print();

    QLineEdit* m_title = new QLineEdit;
    QComboBox* m_source = new QComboBox;
    QComboBox* m_paperSize = new QComboBox;
    QCheckBox* m_withRules = new QCheckBox;
    QCheckBox* m_withKey = new QCheckBox;
    QLabel* m_status;
    QSpinBox* m_page = new QSpinBox;
    QLabel* m_preview = new QLabel;
    Paper m_paper;
};

} // namespace lineup::app
