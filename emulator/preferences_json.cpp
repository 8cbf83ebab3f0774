#include "emulator/preferences_json.h"

#include "support/files.h"
#include "support/literals.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace brick::emulator {
namespace {

constexpr int kOptionsVersion = 1;

/// Lists each value once, for both reading and writing.
template <class AnyOptions, class Visitor>
void visitOptions(AnyOptions& options, Visitor& visit) {
    visit(u"view", options.view, viewNames());
    visit(u"cover", options.cover, coverNames());
    visit(u"lcd", options.painter, lcdPainterNames());
    visit(u"ghosting", options.lcd.ghosting);
    visit(u"tallness", options.lcd.tallness);
    visit(u"gaps", options.lcd.gaps);
    visit(u"shadow", options.lcd.shadow);
    visit(u"backlight", options.lcd.backlight);
    visit(u"fluid_motion", options.lcd.isFluid);
    visit(u"reduce_motion", options.lcd.reducesMotion);
    visit(u"mute", options.isMuted);
    visit(u"key_hints", options.showsHints);
    visit(u"touch_pad", options.showsPad);
    visit(u"keyboard", options.keyboard);
    visit(u"gamepad", options.gamepad);
    visit(u"hot_keys", options.hotKeys);
    visit(u"hot_buttons", options.hotButtons);
    visit(u"sections", options.sections);
}

struct OptionWriter {
    QJsonObject json;

    template <class Enum>
    void operator()(QStringView name, Enum value, const QStringList& names) {
        json[name] = names[int(value)];
    }
    void operator()(QStringView name, const QJsonValue& value) { json[name] = value; }
    void operator()(QStringView name, const Bindings& bindings) {
        QJsonObject object;
        for (const auto& [input, control] : bindings.asKeyValueRange())
            object[input] = nameOf(control);
        json[name] = object;
    }
    void operator()(QStringView name, const HotKeyInputs& inputs) {
        QJsonObject object;
        for (int index = 0; index < kHotKeyCount; ++index)
            object[nameOf(HotKey(index))] = QJsonArray::fromStringList(inputs[index]);
        json[name] = object;
    }
};

/// A value that is missing or wrong is left as it was.
struct OptionReader {
    const QJsonObject json;
    /// Parts of the text were lost.
    bool isIncomplete = false;
    /// The name of a value that is wrong.
    QString wrong;

    template <class Value>
    void take(QStringView name, Value& value, bool isValid, const Value& read) {
        if (isValid)
            value = read;
        else if (json.contains(name))
            wrong = name.toString();
    }

    template <class Enum>
    void operator()(QStringView name, Enum& value, const QStringList& names) {
        const qsizetype index = names.indexOf(json[name].toString().toLower());
        take(name, value, index >= 0, Enum(index));
    }
    void operator()(QStringView name, int& percent) {
        const int read = json[name].toInt(-1);
        take(name, percent, read >= 0 && read <= LcdOptions::kStrongest, read);
    }
    void operator()(QStringView name, bool& flag) {
        take(name, flag, json[name].isBool(), json[name].toBool());
    }
    void operator()(QStringView name, QJsonObject& object) {
        take(name, object, json[name].isObject(), json[name].toObject());
    }
    void operator()(QStringView name, Bindings& bindings) {
        const QJsonObject object = json[name].toObject();
        Bindings read;
        for (auto entry = object.begin(); entry != object.end(); ++entry)
            if (const auto control = controlNamed(entry.value().toString()))
                read[entry.key()] = *control;
        const bool hasWrongEntry = read.size() != object.size();
        if (hasWrongEntry)
            wrong = name.toString();
        if (hasWrongEntry || isIncomplete) {
            // Damage must not leave a phone key that nothing presses.
            const QList<Control> bound = read.values();
            for (const auto& [input, control] : bindings.asKeyValueRange())
                if (!bound.contains(control) && !read.contains(input))
                    read[input] = control;
        }
        take(name, bindings, json[name].isObject(), read);
    }
    void operator()(QStringView name, HotKeyInputs& inputs) {
        HotKeyInputs read = inputs;
        for (int index = 0; index < kHotKeyCount; ++index) {
            const QJsonValue value = json[name][nameOf(HotKey(index))];
            const QStringList names = value.toVariant().toStringList();
            if (value == QJsonArray::fromStringList(names) && !names.contains(QString()))
                read[index] = names;
            else if (!value.isUndefined())
                wrong = name.toString();
        }
        take(name, inputs, json[name].isObject(), read);
    }
};

QJsonObject jsonOf(const Options& options) {
    OptionWriter writer{{{u"version"_s, kOptionsVersion}}};
    visitOptions(options, writer);
    return writer.json;
}

/// The members that are still whole in text that is no longer JSON. It finds them by their indentation, which
/// QJsonDocument makes four spaces a level.
QJsonObject salvageMembers(const QString& text, int indent = 4) {
    const QRegularExpression memberStart(uR"(\n {%1}(?="))"_s.arg(indent));
    const QString objectEnd = u'\n' + QString(indent - 4, u' ') + u'}';
    QJsonObject members;
    for (const QString& piece : text.split(memberStart).mid(1)) {
        // A number at the very end may have been cut short.
        if (piece.back().isDigit() && !piece.contains(u'\n') && text.endsWith(piece))
            continue;
        QString member = piece.left(piece.indexOf(objectEnd)).trimmed();
        if (member.endsWith(u','))
            member.chop(1);
        const QString name = member.section(u'"', 1, 1);
        const QJsonObject parsed = QJsonDocument::fromJson('{' + member.toUtf8() + '}').object();
        if (parsed.contains(name))
            members[name] = parsed[name];
        else if (indent == 4 && member.contains(u'\n'))
            members[name] = salvageMembers(piece, indent + 4);
    }
    return members;
}

/// An object at the top level, such as the keyboard's bindings, is merged member by member.
QJsonObject mergeMembers(QJsonObject stored, const QJsonObject& before, const QJsonObject& after,
                         bool isTopLevel) {
    for (const QString& name : before.keys() + after.keys()) {
        if (before[name] == after[name])
            continue;
        if (isTopLevel && after[name].isObject())
            stored[name] = mergeMembers(stored.value(name).toObject(), before[name].toObject(),
                                        after[name].toObject(), false);
        else if (after.contains(name))
            stored[name] = after[name];
        else
            stored.remove(name);
    }
    return stored;
}

/// Before there were hot keys, the LCD's default was the real panel, and it was stored like a choice.
bool hasFirstLcdDefaults(const QJsonObject& json, const LcdOptions& lcd) {
    return !json.contains(u"hot_keys") &&
           lcd == LcdOptions{.ghosting = 100, .isFluid = lcd.isFluid, .reducesMotion = lcd.reducesMotion};
}

} // namespace

ParsedOptions parseOptions(const QByteArray& bytes, const Options& fallback) {
    const Result<QString> decoded = decodeText(bytes);
    const QString text = decoded ? *decoded : QString::fromUtf8(bytes);
    const QJsonDocument document = QJsonDocument::fromJson(text.toUtf8());
    OptionReader reader{document.isObject() ? document.object() : salvageMembers(text), !document.isObject()};
    const double version = reader.json[u"version"].toDouble();
    ParsedOptions parsed{.options = fallback, .isFromNewerVersion = version > kOptionsVersion};
    if (parsed.isFromNewerVersion)
        return parsed;
    visitOptions(parsed.options, reader);
    if (!reader.isIncomplete && hasFirstLcdDefaults(reader.json, parsed.options.lcd))
        parsed.options.lcd.ghosting = LcdOptions().ghosting;
    if (!decoded || reader.isIncomplete || version != kOptionsVersion)
        parsed.damage = Preferences::tr("the file is damaged");
    else if (!reader.wrong.isEmpty())
        parsed.damage = Preferences::tr("'%1' has an invalid value").arg(reader.wrong);
    return parsed;
}

QByteArray formatOptions(const Options& options) {
    return QJsonDocument(jsonOf(options)).toJson();
}

Options mergeOptions(const Options& stored, const Options& before, const Options& after) {
    OptionReader reader{mergeMembers(jsonOf(stored), jsonOf(before), jsonOf(after), true)};
    Options merged;
    visitOptions(merged, reader);
    return merged;
}

} // namespace brick::emulator
