#include "support/theme/style.h"

#include "support/literals.h"
#include "support/theme/controls.h"
#include "support/theme/widgets.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QPainter>
#include <QPointer>
#include <QProxyStyle>
#include <QPushButton>
#include <QToolTip>

namespace brick::theme {
namespace {

/// Moves a group box's title into its card.
constexpr QPoint kGroupTitleOffset(10, 6);

bool isAccented(const QStyleOption& option, const QWidget* widget) {
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(&option);
    return option.state.testFlag(QStyle::State_Enabled) &&
           (isPrimary(widget) || (button && button->features.testFlag(QStyleOptionButton::DefaultButton)));
}

/// A copy whose text and icon can be read on the accent.
template <class Option>
Option onAccent(const QStyleOption& option, const QPainter& painter) {
    Option copy = static_cast<const Option&>(option);
    for (const auto role : {QPalette::ButtonText, QPalette::WindowText})
        copy.palette.setBrush(role, option.palette.highlightedText());
    if (!copy.icon.isNull())
        copy.icon = copy.icon.pixmap(copy.iconSize, painter.device()->devicePixelRatio(), QIcon::Selected);
    return copy;
}

bool hasPanel(const QWidget* widget) {
    const auto* button = qobject_cast<const QPushButton*>(widget);
    return button != nullptr && !button->isFlat();
}

bool isFlat(const QStyleOptionGroupBox& box) {
    return box.features.testFlag(QStyleOptionFrame::Flat);
}

/// Fusion's sizes and behaviour, painted flat. A style sheet could do as much, but would slow the start.
class FlatStyle final : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle(u"fusion"_s) {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        if (!paintPrimitive(element, *option, *painter, widget))
            QProxyStyle::drawPrimitive(element, option, painter, widget);
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
        if (!paintControl(element, *option, *painter, widget))
            QProxyStyle::drawControl(element, option, painter, widget);
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override {
        const auto place = [&](SubControl part) { return subControlRect(control, option, part, widget); };
        const auto* slider = qstyleoption_cast<const QStyleOptionSlider*>(option);
        if (const auto* combo = qstyleoption_cast<const QStyleOptionComboBox*>(option)) {
            if (combo->frame)
                paintField(*painter, *option, option->palette.base().color());
            paintChevron(*painter, place(SC_ComboBoxArrow), Qt::DownArrow, option->palette.text().color());
        } else if (const auto* spin = qstyleoption_cast<const QStyleOptionSpinBox*>(option)) {
            paintSpinBox(*spin, *painter, widget);
        } else if (const auto* box = qstyleoption_cast<const QStyleOptionGroupBox*>(option)) {
            paintGroupBox(*box, *painter, widget);
        } else if (slider != nullptr && control == CC_Slider) {
            paintSlider(*painter, *slider, place(SC_SliderGroove), place(SC_SliderHandle));
        } else if (slider != nullptr && control == CC_ScrollBar) {
            if (slider->maximum > slider->minimum)
                paintScrollHandle(*painter, *slider, place(SC_ScrollBarSlider));
        } else {
            QProxyStyle::drawComplexControl(control, option, painter, widget);
        }
    }

    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                         const QWidget* widget) const override {
        const auto* slider = qstyleoption_cast<const QStyleOptionSlider*>(option);
        if (control == CC_ScrollBar && slider != nullptr)
            return scrollBarPart(*slider, part, widget);
        const QRect rect = QProxyStyle::subControlRect(control, option, part, widget);
        const auto* box = qstyleoption_cast<const QStyleOptionGroupBox*>(option);
        const bool isTitle = box != nullptr && (part == SC_GroupBoxLabel || part == SC_GroupBoxCheckBox);
        return isTitle && !isFlat(*box) ? rect.translated(kGroupTitleOffset) : rect;
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override {
        const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
        switch (type) {
        case CT_PushButton:
            return size + QSize(8, 3);
        case CT_LineEdit:
        case CT_ComboBox:
        case CT_MenuItem:
            return size + QSize(0, 3);
        case CT_MenuBarItem:
            return size + QSize(0, 8);
        default:
            return size;
        }
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        switch (metric) {
        case PM_ScrollBarExtent:
            return 12;
        case PM_IndicatorWidth:
        case PM_IndicatorHeight:
        case PM_ExclusiveIndicatorWidth:
        case PM_ExclusiveIndicatorHeight:
            return 16;
        case PM_TabBarTabShiftVertical:
        case PM_TabBarTabOverlap:
            return 0;
        case PM_TabBarTabHSpace:
            return isPrimary(widget) ? 8 : 24;
        case PM_MenuVMargin:
            return 4;
        default:
            return QProxyStyle::pixelMetric(metric, option, widget);
        }
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* answer) const override {
        switch (hint) {
        case SH_EtchDisabledText:
        case SH_DialogButtonBox_ButtonsHaveIcons:
            return 0;
        case SH_Table_GridLineColor:
            return option != nullptr ? int(option->palette.midlight().color().rgb()) : 0;
        default:
            return QProxyStyle::styleHint(hint, option, widget, answer);
        }
    }

    QIcon standardIcon(StandardPixmap which, const QStyleOption* option,
                       const QWidget* widget) const override {
        // Every menu bar asks for this. Fusion's is a file, and reading one loads all of Qt's image plug-ins.
        if (which != SP_ToolBarHorizontalExtensionButton)
            return QProxyStyle::standardIcon(which, option, widget);
        constexpr QRect kBox(0, 0, 12, 12);
        QPixmap more(kBox.size() * 2);
        more.setDevicePixelRatio(2);
        more.fill(Qt::transparent);
        QPainter painter(&more);
        // This grey is much the same in both themes.
        for (const int shift : {-2, 2})
            paintChevron(painter, kBox.translated(shift, 0), Qt::RightArrow,
                         QApplication::palette().mid().color());
        painter.end();
        return more;
    }

    using QProxyStyle::polish;
    void polish(QWidget* widget) override {
        QProxyStyle::polish(widget);
        // A scroll bar has no track of its own.
        if (widget->inherits("QScrollBar"))
            widget->setAttribute(Qt::WA_OpaquePaintEvent, false);
    }

private:
    // These two give false for what they leave to Fusion.
    static bool paintPrimitive(PrimitiveElement element, const QStyleOption& option, QPainter& painter,
                               const QWidget* widget) {
        const QPalette& colours = option.palette;
        const QColor line = colours.midlight().color();
        switch (element) {
        case PE_PanelButtonCommand:
            paintButton(painter, option, isAccented(option, widget));
            break;
        case PE_PanelButtonTool:
        case PE_IndicatorButtonDropDown:
            paintToolButton(painter, option, isAccented(option, widget));
            break;
        case PE_IndicatorCheckBox:
            paintCheckBox(painter, option);
            break;
        case PE_IndicatorRadioButton:
            paintRadioButton(painter, option);
            break;
        case PE_PanelLineEdit:
            return paintLineEdit(option, painter, widget);
        case PE_FrameLineEdit:
            paintField(painter, option, {});
            break;
        case PE_Frame:
            paintBox(painter, option.rect, 0, {},
                     option.state.testFlag(State_HasFocus)                     ? colours.highlight().color()
                     : widget != nullptr && widget->inherits("QPlainTextEdit") ? colours.mid().color()
                                                                               : line);
            break;
        case PE_FrameFocusRect:
            // A push button's panel shows its focus.
            if (option.state.testFlag(State_KeyboardFocusChange) && !hasPanel(widget))
                paintBox(
                    painter, option.rect, 3, {},
                    colours.color(option.state.testFlag(State_Selected) && option.state.testFlag(State_Item)
                                      ? QPalette::HighlightedText
                                      : QPalette::Highlight));
            break;
        case PE_FrameTabWidget:
            paintBox(painter, option.rect, 0, colours.alternateBase().color(), line);
            break;
        case PE_PanelMenu:
            painter.fillRect(option.rect, colours.alternateBase());
            break;
        case PE_FrameMenu:
            paintBox(painter, option.rect, 0, {}, colours.mid().color());
            break;
        case PE_IndicatorToolBarSeparator: {
            const QRect& rect = option.rect;
            painter.fillRect(option.state.testFlag(State_Horizontal)
                                 ? QRect(rect.center().x(), rect.top() + 5, 1, rect.height() - 10)
                                 : QRect(rect.left() + 5, rect.center().y(), rect.width() - 10, 1),
                             line);
            break;
        }
        case PE_IndicatorBranch:
            if (option.state.testFlag(State_Children))
                paintChevron(
                    painter, option.rect, option.state.testFlag(State_Open) ? Qt::DownArrow : Qt::RightArrow,
                    colours.color(option.state.testFlag(State_Selected) ? QPalette::HighlightedText
                                                                        : QPalette::PlaceholderText));
            break;
        case PE_FrameTabBarBase:
        case PE_FrameStatusBarItem:
            break;
        default:
            return false;
        }
        return true;
    }

    bool paintControl(ControlElement element, const QStyleOption& option, QPainter& painter,
                      const QWidget* widget) const {
        const QPalette& colours = option.palette;
        const auto paintAs = [&](const QStyleOption& changed) {
            QProxyStyle::drawControl(element, &changed, &painter, widget);
        };
        switch (element) {
        case CE_PushButtonLabel:
            if (!isAccented(option, widget))
                return false;
            paintAs(onAccent<QStyleOptionButton>(option, painter));
            break;
        case CE_ToolButtonLabel:
            if (!isAccented(option, widget))
                return false;
            paintAs(onAccent<QStyleOptionToolButton>(option, painter));
            break;
        case CE_TabBarTabShape:
            paintTab(painter, option, isPrimary(widget));
            break;
        case CE_TabBarTabLabel:
            if (!isPrimary(widget) || !option.state.testFlag(State_Selected))
                return false;
            paintAs(onAccent<QStyleOptionTab>(option, painter));
            break;
        case CE_MenuBarItem:
            paintMenuBarItem(static_cast<const QStyleOptionMenuItem&>(option), painter, widget);
            break;
        case CE_MenuBarEmptyArea:
            painter.fillRect(option.rect, colours.window());
            break;
        case CE_ToolBar:
            break;
        case CE_Splitter:
            if (option.state.testFlag(State_MouseOver) || option.state.testFlag(State_Sunken))
                paintBox(painter, option.rect.adjusted(1, 1, -1, -1), 1, colours.highlight().color());
            break;
        case CE_HeaderSection:
        case CE_HeaderEmptyArea:
            painter.fillRect(option.rect, colours.alternateBase());
            painter.fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0), colours.midlight());
            break;
        case CE_ProgressBarGroove:
            paintBox(painter, option.rect, 4, colours.midlight().color());
            break;
        case CE_ProgressBarContents:
            return paintProgress(static_cast<const QStyleOptionProgressBar&>(option), painter);
        default:
            return false;
        }
        return true;
    }

    static bool paintLineEdit(const QStyleOption& option, QPainter& painter, const QWidget* widget) {
        if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(&option);
            frame && frame->lineWidth > 0) {
            paintField(painter, option, option.palette.base().color());
            return true;
        }
        // Inside a spin box or a combo box it would paint over the focus ring.
        const QWidget* parent = widget != nullptr ? widget->parentWidget() : nullptr;
        return qobject_cast<const QAbstractSpinBox*>(parent) || qobject_cast<const QComboBox*>(parent);
    }

    /// Fusion animates a bar that has no end.
    static bool paintProgress(const QStyleOptionProgressBar& bar, QPainter& painter) {
        if (bar.maximum <= bar.minimum || !bar.state.testFlag(State_Horizontal))
            return false;
        const qreal share = (qreal(bar.progress) - bar.minimum) / (qreal(bar.maximum) - bar.minimum);
        if (share > 0)
            paintBox(painter, QRectF(bar.rect.topLeft(), QSizeF(bar.rect.width() * share, bar.rect.height())),
                     4, bar.palette.highlight().color());
        return true;
    }

    void paintMenuBarItem(const QStyleOptionMenuItem& item, QPainter& painter, const QWidget* widget) const {
        const QColor page = item.palette.window().color();
        painter.fillRect(item.rect, page);
        if (item.state.testFlag(State_Selected))
            paintBox(painter, item.rect.adjusted(0, 3, 0, -3), kControlRadius,
                     mix(page, item.palette.text().color(), 0.14));
        const bool isUnderlined = styleHint(SH_UnderlineShortcut, &item, widget, nullptr) != 0;
        drawItemText(&painter, item.rect,
                     int(Qt::AlignCenter) | (isUnderlined ? Qt::TextShowMnemonic : Qt::TextHideMnemonic),
                     item.palette, item.state.testFlag(State_Enabled), item.text, QPalette::WindowText);
    }

    void paintSpinBox(const QStyleOptionSpinBox& spin, QPainter& painter, const QWidget* widget) const {
        if (spin.frame)
            paintField(painter, spin, spin.palette.base().color());
        else
            painter.fillRect(spin.rect, spin.palette.base());
        if (spin.buttonSymbols == QAbstractSpinBox::NoButtons)
            return;
        const auto paintStep = [&](SubControl part, Qt::ArrowType direction,
                                   QAbstractSpinBox::StepEnabledFlag step) {
            const auto role = !spin.stepEnabled.testFlag(step)        ? QPalette::Midlight
                              : spin.activeSubControls.testFlag(part) ? QPalette::Highlight
                                                                      : QPalette::Text;
            paintChevron(painter, subControlRect(CC_SpinBox, &spin, part, widget).translated(-2, 0),
                         direction, spin.palette.color(role));
        };
        paintStep(SC_SpinBoxUp, Qt::UpArrow, QAbstractSpinBox::StepUpEnabled);
        paintStep(SC_SpinBoxDown, Qt::DownArrow, QAbstractSpinBox::StepDownEnabled);
    }

    void paintGroupBox(const QStyleOptionGroupBox& box, QPainter& painter, const QWidget* widget) const {
        if (!isFlat(box))
            paintBox(painter, box.rect, kCardRadius, box.palette.alternateBase().color(),
                     box.palette.midlight().color());
        QRect title = subControlRect(CC_GroupBox, &box, SC_GroupBoxLabel, widget);
        title.setRight(box.rect.right() - kGap);
        painter.save();
        painter.setFont(headingFont(painter.font(), Heading::Section));
        drawItemText(
            &painter, title, int(Qt::AlignLeft | Qt::AlignVCenter) | Qt::TextShowMnemonic, box.palette,
            box.state.testFlag(State_Enabled),
            painter.fontMetrics().elidedText(box.text, Qt::ElideRight, title.width(), Qt::TextShowMnemonic),
            QPalette::WindowText);
        painter.restore();
        if (box.subControls.testFlag(SC_GroupBoxCheckBox)) {
            QStyleOption check(box);
            check.rect = subControlRect(CC_GroupBox, &box, SC_GroupBoxCheckBox, widget);
            paintCheckBox(painter, check);
            if (showsFocus(box))
                paintBox(painter, check.rect.adjusted(-3, -3, 3, 3), kControlRadius, {},
                         box.palette.highlight().color());
        }
    }

    /// A scroll bar has no arrows, so the parts are those of a longer one whose arrows lie outside it.
    QRect scrollBarPart(QStyleOptionSlider bar, SubControl part, const QWidget* widget) const {
        if (part == SC_ScrollBarAddLine || part == SC_ScrollBarSubLine)
            return {};
        const int arrow = pixelMetric(PM_ScrollBarExtent, &bar, widget);
        const QPoint shift = bar.orientation == Qt::Horizontal ? QPoint(arrow, 0) : QPoint(0, arrow);
        bar.rect.setBottomRight(bar.rect.bottomRight() + 2 * shift);
        return QProxyStyle::subControlRect(CC_ScrollBar, &bar, part, widget).translated(-shift);
    }
};

} // namespace

void install(bool isDark) {
    // Not QApplication::style(), which would make the desktop's style only to have it thrown away.
    static QPointer<QStyle> style;
    if (style == nullptr) {
        style = new FlatStyle;
        QApplication::setStyle(style);
    }
    QApplication::setPalette(palette(isDark));
    QToolTip::setPalette(QApplication::palette());
}

} // namespace brick::theme
