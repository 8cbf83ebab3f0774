#pragma once

#include <QMap>
#include <QObject>

namespace brick::editor {

/// Which panels are open and which overlays are on, also for those that have not been built yet.
class SavedToggles : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Takes a checkable button or action, by its object name. The state that it has now is its usual one.
    void add(QObject& toggle);

    /// The names of those that are not in their usual state.
    QStringList unusual() const { return unusual_; }
    void setUnusual(const QStringList& names);

signals:
    void changed();

private slots:
    void noteToggled(bool isChecked);

private:
    void show(QObject& toggle) const;

    QMap<QObject*, bool> usualStates_;
    QStringList unusual_;
};

} // namespace brick::editor
