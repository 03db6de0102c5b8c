#include "judge/json_fields.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace lineup::app {

JsonFields::JsonFields(const QJsonValue& value, QString place)
    : m_object(value.toObject()), m_place(std::move(place)) {
    if (!value.isObject())
        throw DataError(m_place + " must be an object");
}

QList<JsonFields> JsonFields::rowsOf(const QByteArray& json) {
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (error.error != QJsonParseError::NoError)
        throw DataError(QString("byte %1: %2").arg(error.offset).arg(error.errorString()));
    if (!document.isArray())
        throw DataError("the file must be an array");
    return elementsOf(document.array(), "row");
}

void JsonFields::read(const QString& key, bool& value) {
    if (const auto field = take(key, QJsonValue::Bool, "true or false"))
        value = field->toBool();
}

void JsonFields::read(const QString& key, int& value) {
    if (const auto field = take(key, QJsonValue::Double, "a whole number")) {
        require(*field == QJsonValue(field->toInt()), key, "must be a whole number");
        value = field->toInt();
    }
}

void JsonFields::read(const QString& key, QString& value) {
    if (const auto field = take(key, QJsonValue::String, "a string"))
        value = field->toString();
}

void JsonFields::read(const QString& key, QStringList& value) {
    const auto field = take(key, QJsonValue::Array, "an array of strings");
    if (!field)
        return;
    value.clear();
    const QJsonArray array = field->toArray();
    for (const QJsonValue element : array) {
        require(element.isString(), key, "must be an array of strings");
        value << element.toString();
    }
}

void JsonFields::read(const QString& key, std::optional<QRegularExpression>& value) {
    if (const auto field = take(key, QJsonValue::String, "a string")) {
        const QRegularExpression pattern(field->toString());
        require(pattern.isValid(), key, "is not a valid pattern: " + pattern.errorString());
        value = pattern;
    }
}

void JsonFields::readWords(const QString& key, QStringList& value) {
    if (const auto field = take(key, QJsonValue::String, "a string"))
        value = field->toString().split(' ', Qt::SkipEmptyParts);
}

std::optional<JsonFields> JsonFields::object(const QString& key) {
    if (const auto field = take(key, QJsonValue::Object, "an object"))
        return JsonFields(*field, placeOf(key));
    return std::nullopt;
}

std::optional<QList<JsonFields>> JsonFields::objects(const QString& key) {
    if (const auto field = take(key, QJsonValue::Array, "an array of objects"))
        return elementsOf(field->toArray(), placeOf(key));
    return std::nullopt;
}

void JsonFields::refuseUnknownKeys() const {
    for (const QString& key : m_object.keys())
        require(m_knownKeys.contains(key), key, "is an unknown key");
}

void JsonFields::require(bool condition, const QString& key, const QString& complaint) const {
    if (!condition)
        throw DataError(placeOf(key) + ' ' + complaint);
}

QList<JsonFields> JsonFields::elementsOf(const QJsonArray& array, const QString& place) {
    QList<JsonFields> elements;
    for (qsizetype index = 0; index < array.size(); ++index)
        elements << JsonFields(array.at(index), place + ' ' + QString::number(index + 1));
    return elements;
}

std::optional<QJsonValue> JsonFields::take(const QString& key, QJsonValue::Type type,
                                           const QString& typeName) {
    m_knownKeys << key;
    if (!m_object.contains(key))
        return std::nullopt;
    QJsonValue value = m_object.value(key);
    require(value.type() == type, key, "must be " + typeName);
    return value;
}

QString JsonFields::placeOf(const QString& key) const {
    return QString(R"(%1, "%2")").arg(m_place, key);
}

} // namespace lineup::app
