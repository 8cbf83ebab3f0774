#pragma once

#include "editor/document/document.h"

#include <QListWidget>

namespace brick::editor {

/// The colours of the file that the chosen palette came from. Choosing one asks what it should colour.
class SwatchList : public QListWidget {
    Q_OBJECT

public:
    explicit SwatchList(const Document& document);

    void refresh();
    QSize sizeHint() const override { return {200, height()}; }

signals:
    /// As a Field's key and value.
    void chosen(const char* key, int value);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fitHeight();
    void offerUses(const QListWidgetItem* swatch);

    const Document& document_;
    QList<Colour> shown_;
};

} // namespace brick::editor
