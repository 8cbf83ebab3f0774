#pragma once

#include "editor/document/document.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace brick::editor {

/// The chosen sprite's role and size.
class SpriteProperties : public QWidget {
    Q_OBJECT

public:
    explicit SpriteProperties(Document& document);

    void refresh();

private:
    void change(const SpriteArt& art, const QString& text);
    void useThisSprite();

    Document& document_;
    QComboBox* role_;
    QSpinBox* width_;
    QSpinBox* height_;
    QLabel* note_;
    QPushButton* useButton_;
};

} // namespace brick::editor
