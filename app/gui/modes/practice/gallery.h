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
    void showEvent(QShowEvent* event) override;

private:
    void sizeTiles();
    /// The height of the longest text, wrapped to this width.
    int textHeightFor(int width) const;
};

} // namespace lineup::app
