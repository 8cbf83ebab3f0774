#pragma once

// A record's values as a plain list, so that one form serves palettes, modes and personalities.

#include "core/pack/fields.h"

#include <QList>
#include <QRgb>

namespace brick::editor {

struct Field {
    enum class Type { Number, Choice, Colour };

    const char* key;
    Type type;
    /// The number, the index of the choice, or a QRgb without alpha.
    int value;
    int lowest = 0;
    int highest = 0;
    ChoiceNames choices;
};

namespace detail {

struct FieldLister {
    QList<Field> fields;

    void number(const char* key, int value, int lowest, int highest) {
        fields.append({key, Field::Type::Number, value, lowest, highest});
    }
    void choice(const char* key, auto value, ChoiceNames names) {
        fields.append({.key = key, .type = Field::Type::Choice, .value = int(value), .choices = names});
    }
    void colour(const char* key, Colour value) {
        fields.append({key, Field::Type::Colour, int(qRgb(value.red, value.green, value.blue) & RGB_MASK)});
    }
};

struct FieldSetter {
    std::string_view wanted;
    int given;

    template <class Value>
    void number(const char* key, Value& value, auto... /*range*/) const {
        if (key == wanted)
            value = Value(given);
    }
    void choice(const char* key, auto& value, ChoiceNames /*names*/) const { number(key, value); }
    void colour(const char* key, Colour& value) const {
        if (key == wanted)
            value = {std::uint8_t(qRed(given)), std::uint8_t(qGreen(given)), std::uint8_t(qBlue(given))};
    }
};

} // namespace detail

template <class Record>
QList<Field> fieldsOf(const Record& record) {
    detail::FieldLister lister;
    visitFields(record, lister);
    return lister.fields;
}

template <class Record>
Record withField(Record record, std::string_view key, int value) {
    visitFields(record, detail::FieldSetter{key, value});
    return record;
}

} // namespace brick::editor
