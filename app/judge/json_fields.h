#pragma once

#include <QJsonObject>
#include <QRegularExpression>
#include <QSet>

#include <optional>
#include <stdexcept>

namespace lineup::app {

/// A mistake in one of the data files in resources/judge. Its message names the row and the key.
class DataError : public std::runtime_error {
public:
    explicit DataError(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// Reads the fields of one JSON object strictly. Every function throws `DataError` at a mistake.
class JsonFields {
public:
    /// The objects of a file that is one JSON array.
    static QList<JsonFields> rowsOf(const QByteArray& json);

    // Each of these leaves `value` as it is if the object does not have the key.
    void read(const QString& key, bool& value);
    void read(const QString& key, int& value);
    void read(const QString& key, QString& value);
    void read(const QString& key, QStringList& value);
    void read(const QString& key, std::optional<QRegularExpression>& value);
    /// Reads a string of words with spaces between them.
    void readWords(const QString& key, QStringList& value);

    std::optional<JsonFields> object(const QString& key);
    std::optional<QList<JsonFields>> objects(const QString& key);

    /// Call it last: a key that has not been read is unknown.
    void refuseUnknownKeys() const;
    /// Refuses the key with this complaint, such as "must not be empty", unless the condition holds.
    void require(bool condition, const QString& key, const QString& complaint) const;

private:
    /// `place` starts each message, as in `row 2, "windows"`.
    JsonFields(const QJsonValue& value, QString place);

    static QList<JsonFields> elementsOf(const QJsonArray& array, const QString& place);
    std::optional<QJsonValue> take(const QString& key, QJsonValue::Type type, const QString& typeName);
    QString placeOf(const QString& key) const;

    QJsonObject m_object;
    QString m_place;
    QSet<QString> m_knownKeys;
};

} // namespace lineup::app
