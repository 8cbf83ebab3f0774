#include "emulator/preferences.h"

#include "support/file_store.h"
#include "support/files.h"
#include "support/literals.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QStandardPaths>

namespace brick::emulator {
namespace {

constexpr int kFormatVersion = 1;
constexpr int kSaveDelayMs = 200;
constexpr qint64 kLargestFile = 1 << 20;

/// Lists each value once, for both reading and writing.
template <class AnyOptions, class Visitor>
void visitOptions(AnyOptions& options, Visitor& visit) {
    visit(u"view", options.view, viewNames());
    visit(u"cover", options.cover, u"slate graphite red forest yellow ice"_s.split(u' '));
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
};

/// A value that is missing keeps its default.
struct OptionReader {
    const QJsonObject json;
    /// The name of a value that is wrong.
    QString wrong;

    template <class Value>
    void take(QStringView name, Value& value, bool isSound, const Value& read) {
        if (isSound)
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
        take(name, bindings, json[name].isObject() && read.size() == object.size(), read);
    }
};

} // namespace

QStringList viewNames() {
    return {u"phone"_s, u"closeup"_s, u"screen"_s};
}

QStringList lcdPainterNames() {
    return {u"auto"_s, u"shader"_s, u"raster"_s};
}

Preferences::Preferences(QObject* parent) : QObject(parent) {
    // A slider that is being dragged should not wait for the disk.
    saveTimer_.setInterval(kSaveDelayMs);
    connect(&saveTimer_, &QTimer::timeout, this, &Preferences::save);
}

Preferences::~Preferences() {
    saveIfChanged();
}

void Preferences::saveIfChanged() {
    if (saveTimer_.isActive())
        save();
}

QString Preferences::usualPath() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) +
           u"/brickphone/window.json"_s;
}

void Preferences::load(const QString& path) {
    path_ = path;
    if (!QFileInfo::exists(path))
        return;
    if (const Result<> result = read(); !result) {
        emit notice(keepAside(result.problem().inFile(path)));
        // The sound values go on in a new file.
        if (options_ != Options() && !QFileInfo::exists(path))
            save();
    }
    emit changed();
}

void Preferences::change(const std::function<void(Options&)>& edit) {
    Options next = options_;
    edit(next);
    if (next == options_)
        return;
    options_ = next;
    emit changed();
    if (!path_.isEmpty())
        saveTimer_.start();
}

void Preferences::save() {
    saveTimer_.stop();
    const Result<> written = write();
    if (!std::exchange(hasFailedToWrite_, !written) && !written)
        emit notice(tr("The window's settings cannot be saved. %1").arg(written.problem().toString()));
}

void Preferences::setSection(const QString& name, const QJsonValue& value) {
    change([&](Options& options) { options.sections[name] = value; });
}

Result<> Preferences::read() {
    const Result<QByteArray> bytes = readFile(path_, kLargestFile);
    if (!bytes)
        return bytes.problem();
    OptionReader reader{QJsonDocument::fromJson(decodeText(*bytes).valueOr({}).toUtf8()).object()};
    if (reader.json[u"version"] != kFormatVersion)
        return Problem{tr("these are not settings that this version of Brickphone can read")};
    visitOptions(options_, reader);
    if (!reader.wrong.isEmpty())
        return Problem{tr("'%1' has a value that it cannot take").arg(reader.wrong)};
    return {};
}

Result<> Preferences::write() const {
    OptionWriter writer{{{u"version"_s, kFormatVersion}}};
    visitOptions(options_, writer);
    return writeFileAndFolders(path_, QJsonDocument(writer.json).toJson());
}

} // namespace brick::emulator
