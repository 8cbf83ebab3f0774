#include "editor/widgets/actions.h"

#include "editor/widgets/icons.h"
#include "pack/asset_name.h"
#include "support/literals.h"

#include <QCoreApplication>
#include <QLineEdit>
#include <QSpinBox>
#include <QStatusTipEvent>

namespace brick::editor {
namespace {

class NameCutter final : public QValidator {
public:
    using QValidator::QValidator;

    State validate(QString& text, int& cursor) const override {
        // A paste at the end is cut to fit. Cutting after an edit in the middle would drop older text.
        if (cursor == text.size()) {
            text = cutName(text);
            cursor = int(text.size());
        }
        return isValidName(text) ? Acceptable : Invalid;
    }
};

QAction* describedAction(QWidget* owner, const ActionSpec& spec) {
    auto* action = new QAction(spec.text, owner);
    action->setObjectName(QLatin1String(spec.name));
    action->setStatusTip(spec.hint);
    if (spec.hasIcon)
        action->setIcon(icon(spec.name));
    if (!spec.shortcut.isEmpty()) {
        action->setShortcut(spec.shortcut);
        action->setToolTip(toolTipFor(*action));
    }
    owner->addAction(action);
    return action;
}

} // namespace

QAction* makeAction(QWidget* owner, const ActionSpec& spec, std::function<void()> run) {
    QAction* action = describedAction(owner, spec);
    QObject::connect(action, &QAction::triggered, owner, std::move(run));
    return action;
}

QAction* makeToggle(QWidget* owner, const ActionSpec& spec, std::function<void(bool)> set) {
    QAction* action = describedAction(owner, spec);
    action->setCheckable(true);
    QObject::connect(action, &QAction::toggled, owner, std::move(set));
    return action;
}

QAction* makeSeparator(QObject* owner) {
    auto* separator = new QAction(owner);
    separator->setSeparator(true);
    return separator;
}

QString toolTipFor(const QAction& action) {
    return u"%1 (%2)"_s.arg(action.iconText(), action.shortcut().toString(QKeySequence::NativeText));
}

void showValue(QSpinBox& spin, int value) {
    const QSignalBlocker silence(spin);
    if (spin.value() != value)
        spin.setValue(value);
}

void limitToNameLength(QLineEdit& field) {
    field.setValidator(new NameCutter(&field));
}

bool commitTyping(const QWidget& window) {
    QWidget* field = window.focusWidget();
    if (qobject_cast<QLineEdit*>(field) == nullptr && qobject_cast<QAbstractSpinBox*>(field) == nullptr)
        return false;
    field->clearFocus();
    if (field->isVisible())
        field->setFocus();
    return true;
}

void showHint(QWidget* widget, const QString& text) {
    QStatusTipEvent event(text);
    QCoreApplication::sendEvent(widget, &event);
}

} // namespace brick::editor
