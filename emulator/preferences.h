#pragma once

#include "emulator/bindings.h"
#include "emulator/hot_keys.h"
#include "emulator/look/lcd_options.h"
#include "support/result.h"

#include <QJsonObject>
#include <QTimer>

#include <functional>

namespace brick::emulator {

enum class View { Phone, Closeup, Screen };
enum class LcdPainter { Auto, Shader, Raster };
enum class Cover { Slate, Graphite, Red, Forest, Yellow, Ice };

/// The names in the settings file and on the command line, in the order of the values.
QStringList viewNames();
QStringList coverNames();
QStringList lcdPainterNames();
/// The names for menus, in the same order.
QStringList viewTitles();
QStringList coverTitles();

/// What the player sets in the window. What they set on the phone itself is in snake::Settings.
struct Options {
    View view = View::Phone;
    Cover cover = Cover::Slate;
    LcdPainter painter = LcdPainter::Auto;
    LcdOptions lcd;
    bool isMuted = false;
    bool showsHints = true;
    bool showsPad = false;
    Bindings keyboard = defaultKeyboardBindings();
    Bindings gamepad = defaultGamepadBindings();
    HotKeyInputs hotKeys = defaultHotKeys();
    HotKeyInputs hotButtons;
    /// For other parts of the window, each under a name of its own.
    QJsonObject sections;

    friend bool operator==(const Options&, const Options&) = default;
};

/// Holds the Options for every phone in the window, and keeps them in a file once load() has named one.
///
/// Running copies share the file, so each writes only what it changed. A write that fails is tried again.
class Preferences : public QObject {
    Q_OBJECT

public:
    explicit Preferences(QObject* parent = nullptr);
    ~Preferences() override;

    static QString usualPath();
    /// A damaged file is kept aside, and its undamaged values are used. A file that cannot be opened, or is
    /// from a newer version, is never changed.
    void load(const QString& path);

    const Options& options() const { return options_; }
    void change(const std::function<void(Options&)>& edit);

    QJsonValue section(const QString& name) const { return options_.sections[name]; }
    void setSection(const QString& name, const QJsonValue& value);

    /// Saves now, rather than shortly after the last change.
    void saveIfChanged();

signals:
    void changed();
    /// Plain text, for the user.
    void notice(const QString& message);

private:
    void save();
    void reportFailure(const Problem& problem);
    /// The caller holds the FileLock.
    Result<Options> read();
    Result<> write();

    QString path_;
    Options options_;
    /// `options_` at the last load or save.
    Options saved_;
    /// Runs while there is something to save.
    QTimer saveTimer_;
    bool wasDamaged_ = false;
    bool hasReportedFailure_ = false;
};

} // namespace brick::emulator
