#include "emulator/input/gamepads.h"

#include "emulator/input/gamepad_reader.h"
#include "emulator/plugins.h"
#include "support/literals.h"
#include "support/system.h"

#include <QDir>

namespace brick::emulator {

Gamepads::Gamepads(QObject* parent) : QObject(parent) {
    thread_.setObjectName(u"gamepads"_s);
    context_.moveToThread(&thread_);
}

Gamepads::~Gamepads() {
    thread_.quit();
    thread_.wait();
}

void Gamepads::watch(const QString& folder) {
    hotplug_.watch(folder);
    connect(&hotplug_, &Hotplug::changed, this, [this, folder] { lookIn(folder); });
    lookIn(folder);
}

void Gamepads::lookIn(const QString& folder) {
    if (!isReading()) {
        // Desktops let the user read game controllers, but not keyboards or mice.
        if (!kIsWindows &&
            QDir(folder).entryList({u"event*"_s}, QDir::System | QDir::Files | QDir::Readable).isEmpty())
            return;
        thread_.start();
        QMetaObject::invokeMethod(&context_, [this] { createReader(); });
    }
    QMetaObject::invokeMethod(&context_, [this] {
        if (reader_ != nullptr)
            reader_->rescan();
    });
}

void Gamepads::createReader() {
    const auto passButton = [this](const QString& button, bool isDown) {
        QMetaObject::invokeMethod(this, [=, this] { emit buttonChanged(button, isDown); });
    };
    const auto passNames = [this](const QStringList& names) {
        QMetaObject::invokeMethod(this, [=, this] { setNames(names); });
    };
    if (auto* create = Plugins::function<CreateGamepadReader>(u"brickphone_gamepad"_s, "createGamepadReader",
                                                              tr("Gamepads cannot be used.")))
        reader_ = create({passButton, passNames});
    if (reader_ != nullptr)
        connect(&thread_, &QThread::finished, reader_, &QObject::deleteLater);
}

void Gamepads::setNames(const QStringList& names) {
    const bool isFewer = names.size() < names_.size();
    names_ = names;
    emit namesChanged();
    if (isFewer)
        emit unplugged();
}

} // namespace brick::emulator
