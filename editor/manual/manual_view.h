#pragma once

#include <QTextBrowser>

namespace brick::editor {

/// Shows one page of the manual in the window's theme, and follows its links.
class ManualView : public QTextBrowser {
    Q_OBJECT

public:
    /// A narrow view, such as the one beside the code, shows each row of a table as a paragraph.
    enum class Width { Wide, Narrow };

    explicit ManualView(Width width = Width::Wide);

    /// Such as `editor.md#tools`. Any `words` are marked, and the first in the section is shown.
    void open(const QUrl& address, const QStringList& words = {});
    const QUrl& address() const { return address_; }
    bool canGoBack() const { return !history_.isEmpty(); }
    void goBack();

    QVariant loadResource(int type, const QUrl& name) override;

signals:
    void moved();

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Place {
        QUrl address;
        int scroll = 0;
    };

    void follow(const QUrl& link);
    void load();
    void mark(const QStringList& words);
    void fitPictures();

    bool isNarrow_;
    QUrl address_;
    QList<Place> history_;
};

} // namespace brick::editor
