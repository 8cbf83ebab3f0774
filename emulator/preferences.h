#pragma once

#include "emulator/input/bindings.h"
#include "emulator/lcd/lcd_options.h"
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
QStringList lcdPainterNames();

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
    /// For other parts of the window, each under a name of its own.
    QJsonObject sections;

    friend bool operator==(const Options&, const Options&) = default;
};

/// Holds the Options for every phone in the window, and keeps them in a file once load() has named one.
class Preferences : public QObject {
    Q_OBJECT

public:
    explicit Preferences(QObject* parent = nullptr);
    ~Preferences() override;

    static QString usualPath();
    /// A damaged file is kept aside, and the defaults stand.
    void load(const QString& path);

    const Options& options() const { return options_; }
    void change(const std::function<void(Options&)>& edit);

    QJsonValue section(const QString& name) const { return options_.sections[name]; }
    void setSection(const QString& name, const QJsonValue& value);

    /// Does not wait for the usual moment.
    void saveIfChanged();

signals:
    void changed();
    /// Plain text, for the user.
    void notice(const QString& message);

private:
    void save();
    Result<> read();
    Result<> write() const;

    QString path_;
    Options options_;
    QTimer saveTimer_;
    bool hasFailedToWrite_ = false;
};

} // namespace brick::emulator
