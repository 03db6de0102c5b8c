#pragma once

#include <QDir>

namespace lineup::app {

/// Java wants a public class in a file of the same name. "Main" if the source has no public class.
QString publicClassIn(const QByteArray& source);

/// The compiled class in the folder that has a main method, with its package. Of several, `likeliest` wins.
QString mainClassIn(const QDir& folder, const QString& likeliest);

} // namespace lineup::app
