#pragma once

#include "gui/model/progress.h"

#include <QJsonObject>

namespace lineup::app {

QJsonObject toJson(const Progress& progress);

/// Nothing if it is damaged. An empty object is a fresh start.
std::optional<Progress> progressIn(const QJsonObject& object);

} // namespace lineup::app
