#pragma once

#include <QMutex>
#include <QObject>
#include <QSet>

namespace brick::emulator {

/// Loads the plug-ins, from any thread. There is one, since a library is loaded for the whole process.
class Plugins : public QObject {
    Q_OBJECT

public:
    static Plugins& instance();

    /// Null if the plug-in cannot be loaded. The first time, notice() then gives `consequence` and the cause.
    template <class Function>
    static Function* function(const QString& plugin, const char* symbol, const QString& consequence) {
        return reinterpret_cast<Function*>(instance().resolve(plugin, symbol, consequence));
    }

signals:
    /// Plain text, for the user.
    void notice(const QString& message);

private:
    QFunctionPointer resolve(const QString& plugin, const char* symbol, const QString& consequence);

    QMutex mutex_;
    QSet<QString> reported_;
};

} // namespace brick::emulator
