#pragma once

#include "gui/tools/import_export/exporter.h"
#include "gui/tools/worksheet/preview.h"

#include <lineup/internal/table.h>

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace lineup::app {

/// Chooses a worksheet's puzzles, previews it, and prints or saves it.
class WorksheetDialog : public QDialog {
public:
    WorksheetDialog(Workspace& workspace, const Entries& selection, Exporter& exporter, Messenger& messenger,
                    QWidget* parent);

private:
    QFormLayout* makeForm();
    QWidget* makeFreshOptions();
    Entries chosenEntries() const;
    Worksheet worksheet() const;
    void deal();
    void refresh();
    void print();

    Workspace& m_workspace;
    QList<Entries> m_sources; ///< In the order of the source box; the fresh set is first.
    QLineEdit* m_title = new QLineEdit;
    QComboBox* m_source = new QComboBox;
    QWidget* m_freshOptions = nullptr;
    PerKind<QCheckBox*> m_kinds;
    QComboBox* m_level = new QComboBox;
    QSpinBox* m_count = new QSpinBox;
    QPushButton* m_keep = nullptr;
    QComboBox* m_paperSize = new QComboBox;
    QCheckBox* m_withKey = new QCheckBox;
    QLabel* m_status;
    Preview* m_preview = new Preview;
    QList<QPushButton*> m_outputs;
};

} // namespace lineup::app
