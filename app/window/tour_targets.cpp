#include "app/window/tour_targets.h"

#include "app/window/design_page.h"
#include "app/window/pages.h"
#include "app/window/shelf/shelf_page.h"
#include "editor/workspace/live_phone.h"
#include "editor/workspace/workspace.h"

namespace brick::app {

TourTargets tourTargets(Pages& pages, const DesignPage& design) {
    const auto inDesign = [&pages, &design](auto part) {
        return [&pages, &design, part]() -> QWidget& {
            pages.open(Pages::kDesign);
            return std::invoke(part, *design.workspace());
        };
    };
    return {.templates = [&pages]() -> QWidget& {
                pages.open(Pages::kPacks);
                return qobject_cast<ShelfPage*>(pages.currentWidget())->showTemplates();
            },
            .assets = inDesign(&editor::Workspace::assetList),
            .canvas = inDesign(&editor::Workspace::canvas),
            .phone = inDesign(&editor::Workspace::phone),
            .tabs = [&pages]() -> QWidget& { return pages.tabs(); }};
}

} // namespace brick::app
