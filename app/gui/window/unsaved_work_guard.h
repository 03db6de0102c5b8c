#pragma once

#include "gui/storage/store.h"
#include "gui/tools/import_export/exporter.h"

namespace lineup::app {

/// Shows in the window that saving fails, and offers to export what would be lost when it closes.
class UnsavedWorkGuard : public QObject {
public:
    UnsavedWorkGuard(Store& store, MessageArea& messages, Exporter& exporter);

    bool mayClose(QWidget* window);

private:
    void showError();

    Store& m_store;
    MessageArea& m_messages;
    Exporter& m_exporter;
};

} // namespace lineup::app
