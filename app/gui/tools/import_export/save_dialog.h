#pragma once

#include <QWidget>

#include <optional>

namespace lineup::app {

struct FileType {
    QString name;
    QStringList suffixes; ///< The first is added to a file name that has none of them.
};

struct SaveRequest {
    QString title;
    QString stem;          ///< The suggested name, without its suffix.
    QList<FileType> types; ///< The first is chosen to begin with.
};

/// Asks where to save a file. The path has a suffix of the type to save. Nothing if the user cancels.
std::optional<QString> askForSavePath(const SaveRequest& request, const QString& folder, QWidget* parent);

} // namespace lineup::app
