#include "editor/workspace/saved_toggles.h"

#include <QVariant>

namespace brick::editor {

void SavedToggles::add(QObject& toggle) {
    usualStates_[&toggle] = toggle.property("checked").toBool();
    show(toggle);
    // By name, since QAction and QAbstractButton have no base that declares it.
    connect(&toggle, SIGNAL(toggled(bool)), this, SLOT(noteToggled(bool)));
    connect(&toggle, &QObject::destroyed, this, [this](QObject* gone) { usualStates_.remove(gone); });
}

void SavedToggles::setUnusual(const QStringList& names) {
    const QSignalBlocker notTheDesignersChange(this);
    unusual_ = names;
    for (QObject* toggle : usualStates_.keys())
        show(*toggle);
}

void SavedToggles::noteToggled(bool isChecked) {
    unusual_.removeAll(sender()->objectName());
    if (isChecked != usualStates_.value(sender()))
        unusual_ += sender()->objectName();
    unusual_.sort();
    emit changed();
}

void SavedToggles::show(QObject& toggle) const {
    toggle.setProperty("checked", usualStates_.value(&toggle) != unusual_.contains(toggle.objectName()));
}

} // namespace brick::editor
