#pragma once

#include "gui/tools/import_export/exporter.h"
#include "gui/workspace/store.h"

namespace lineup::app {

/// Shows in the window that saving fails, and offers to export what would be lost when it closes.
class Safeguard : public QObject {
public:
    Safeguard(Store& store, Messenger& messenger, Exporter& exporter, QWidget* window);

    bool eventFilter(QObject* target, QEvent* event) override;

private:
    void showTrouble();
    bool mayClose(QWidget* window);

    Store& m_store;
    Messenger& m_messenger;
    Exporter& m_exporter;
};

} // namespace lineup::app
