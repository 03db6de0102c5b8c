#pragma once

#include <QListWidget>

#include <functional>

namespace lineup::app {

/// Thumbnails in rows, each with a few words under it.
class Gallery : public QListWidget {
public:
    Gallery(const char* name, const QString& accessibleName, const std::function<void(int index)>& onChosen);

protected:
    void resizeEvent(QResizeEvent* event) override;
};

} // namespace lineup::app
