#pragma once

#include <QWidget>

#include <functional>

class QAbstractButton;
class QFormLayout;

namespace brick::editor {

/// The arrow before the title of anything that folds.
void paintFoldArrow(QPainter& painter, QPointF centre, bool isOpen, const QColor& colour);

// Bodies for a Fold, which gives them their margins.
QWidget* makeColumn(const QWidgetList& widgets);
/// The body is its parentWidget().
QFormLayout* makeForm();

/// A titled panel that a click folds away. Its body is built when it is first seen.
class Fold : public QWidget {
    Q_OBJECT

public:
    enum class State { Folded, Open };
    using Builder = std::function<QWidget*()>;

    /// `key` names the toggle(), and so the state in the saved layout.
    Fold(const QString& key, const QString& title, State state, Builder build);
    /// For a body that has work to do before it is seen.
    Fold(const QString& key, const QString& title, State state, QWidget* body);

    /// The title. It is checked while the panel is open.
    QAbstractButton& toggle() const;
    /// Plain text that stands beside the title while the panel is folded.
    void setSummary(const QString& summary);

protected:
    void showEvent(QShowEvent* event) override;

private:
    class Title;

    void showBody();

    Title* title_;
    Builder build_;
    QWidget* body_ = nullptr;
    QWidget* firstField_ = nullptr;
};

} // namespace brick::editor
