#include "support/literals.h"
#include "support/theme/style.h"
#include "support/theme/widgets.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QScrollBar>
#include <QSlider>
#include <QSpinBox>
#include <QTabBar>
#include <QTest>
#include <QToolButton>
#include <QVBoxLayout>

#include <cmath>

using namespace brick;

namespace {

// WCAG 2's least ratios.
constexpr double kTextContrast = 4.5;
constexpr double kShapeContrast = 3;

double luminance(const QColor& colour) {
    const auto linear = [](double value) {
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
           0.0722 * linear(colour.blueF());
}

double contrast(const QColor& first, const QColor& second) {
    const double ratio = (luminance(first) + 0.05) / (luminance(second) + 0.05);
    return std::max(ratio, 1 / ratio);
}

/// How many pixels plainly differ.
int plainChanges(const QImage& before, const QImage& after) {
    int count = 0;
    for (int y = 0; y < before.height(); ++y)
        for (int x = 0; x < before.width(); ++x)
            count += contrast(before.pixelColor(x, y), after.pixelColor(x, y)) >= kShapeContrast ? 1 : 0;
    return count;
}

/// A control on a card, which is the ground nearest to it in colour, after a field that holds the focus.
struct Sample {
    explicit Sample(QWidget* shown) : control(shown) {
        auto* column = new QVBoxLayout(&card);
        column->addWidget(new QLineEdit);
        column->addWidget(control);
        card.show();
        card.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&card));
    }

    QImage picture() { return card.grab(control->geometry()).toImage(); }

    int plainPixels() {
        QImage ground = picture();
        ground.fill(card.palette().alternateBase().color());
        return plainChanges(ground, picture());
    }

    theme::Card card;
    QWidget* control;
};

} // namespace

class ThemeTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<bool>("isDark");
        QTest::newRow("light") << false;
        QTest::newRow("dark") << true;
    }

    void init() {
        QFETCH_GLOBAL(const bool, isDark);
        theme::install(isDark);
        QCOMPARE(theme::isDark(QApplication::palette()), isDark);
    }

    void textIsReadableOnEveryGround() {
        using enum theme::Tone;
        const QPalette colours = QApplication::palette();
        QList<QColor> inks{colours.text().color(), colours.placeholderText().color(), colours.link().color()};
        for (const theme::Tone tone : {Info, Success, Warning, Error})
            inks += theme::colourOf(tone, colours);
        for (const auto ground : {QPalette::Window, QPalette::AlternateBase, QPalette::Base})
            for (const QColor& ink : inks)
                QVERIFY2(contrast(ink, colours.color(ground)) >= kTextContrast, qPrintable(ink.name()));
        QVERIFY(contrast(colours.highlightedText().color(), colours.highlight().color()) >= kTextContrast);
    }

    void emptyBoxesHavePlainOutlines() {
        for (QWidget* field : QList<QWidget*>{new QLineEdit, new QComboBox, new QSpinBox})
            QVERIFY2(Sample(field).plainPixels() > 200, "a field");
        QVERIFY(Sample(new QCheckBox).plainPixels() >= 40);
    }

    void checkedIsPlain() {
        auto* tool = new QToolButton;
        tool->setAutoRaise(true);
        tool->setCheckable(true);
        for (QAbstractButton* button : QList<QAbstractButton*>{new QCheckBox, new QRadioButton, tool}) {
            Sample sample(button);
            const QImage before = sample.picture();
            button->setChecked(true);
            QVERIFY2(plainChanges(before, sample.picture()) >= 40, button->metaObject()->className());
        }
    }

    void currentTabIsPlain() {
        for (const bool isPrimary : {false, true}) {
            auto* tabs = new QTabBar;
            theme::setPrimary(*tabs, isPrimary);
            tabs->addTab({});
            tabs->addTab({});
            Sample sample(tabs);
            const QImage before = sample.picture();
            tabs->setCurrentIndex(1);
            QVERIFY(plainChanges(before, sample.picture()) >= 2 * tabs->width());
        }
    }

    void focusIsPlain() {
        auto* primary = new QPushButton(u"Go"_s);
        theme::setPrimary(*primary);
        for (QWidget* control : QList<QWidget*>{new QLineEdit, new QComboBox, new QSpinBox,
                                                new QCheckBox(u"On"_s), new QPushButton(u"Go"_s), primary,
                                                new QToolButton, new QSlider(Qt::Horizontal)}) {
            Sample sample(control);
            const QImage before = sample.picture();
            QTest::keyClick(sample.card.focusWidget(), Qt::Key_Tab);
            QVERIFY(control->hasFocus());
            QVERIFY2(plainChanges(before, sample.picture()) >= 30, control->metaObject()->className());
        }
    }

    void scrollBarIsDraggedFromEndToEnd() {
        auto* bar = new QScrollBar(Qt::Horizontal);
        const Sample sample(bar);
        QTest::mousePress(bar, Qt::LeftButton, {}, {2, 5});
        QTest::mouseMove(bar, {bar->width() - 2, 5});
        QTest::mouseRelease(bar, Qt::LeftButton, {}, {bar->width() - 2, 5});
        QCOMPARE(bar->value(), bar->maximum());
    }

    void toneFollowsTheTheme() {
        const Sample sample(new theme::ToneLabel(theme::Tone::Error));
        theme::install(!theme::isDark(QApplication::palette()));
        QTRY_COMPARE(sample.control->palette().windowText().color(),
                     theme::colourOf(theme::Tone::Error, QApplication::palette()));
    }
};

QTEST_MAIN(ThemeTest)
#include "theme_test.moc"
