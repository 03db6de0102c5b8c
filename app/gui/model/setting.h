#pragma once

#include <QObject>

#include <utility>

namespace lineup::app {

/// Holds the signal of a `Setting`, since a template cannot declare one.
class SettingBase : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

signals:
    void changed();
};

/// One value that notifies its own listeners when it changes.
template <typename Value>
class Setting : public SettingBase {
public:
    explicit Setting(QObject* parent, Value initial = {})
        : SettingBase(parent), m_value(std::move(initial)) {}

    const Value& get() const { return m_value; }

    void set(const Value& value) {
        if (m_value == value)
            return;
        m_value = value;
        emit changed();
    }

private:
    Value m_value;
};

} // namespace lineup::app
