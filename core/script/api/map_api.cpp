#include "core/script/api/binding.h"

namespace brick::script {
namespace {

/// In the registry: a copy of the cells of each map that a script has changed, by the map's index.
constexpr const char* kChangedMaps = "maps";

/// The map that the first argument names, as the script has left it.
struct OpenMap {
    explicit OpenMap(lua_State* lua)
        : index(checkAsset(lua, 1, AssetKind::Map)), view(world().pack.map(index)) {
        constexpr int kSteps = 16;
        Sandbox::spend(kSteps);
        lua_getfield(lua, LUA_REGISTRYINDEX, kChangedMaps);
        lua_rawgeti(lua, -1, index);
        changed = static_cast<MapTile*>(lua_touserdata(lua, -1));
        lua_pop(lua, 2);
        if (changed != nullptr)
            view.cells = {changed, view.cells.size()};
    }

    int index;
    MapView view;
    MapTile* changed = nullptr;
};

/// With its sprite, which gives the cells their size.
struct DrawnMap : OpenMap {
    explicit DrawnMap(lua_State* lua) : OpenMap(lua) {
        if (const auto sprite = findAsset(AssetKind::Sprite, view.sprite))
            tiles = world().pack.spriteAsset(*sprite).art.sprite;
        else
            luaL_error(lua, "the map '%s' has no sprite for its tiles", lua_tostring(lua, 1));
    }

    /// The cells that lie under an area of dots.
    Rect cellsUnder(Rect area) const {
        area = area.intersected({0, 0, view.columns * tiles.width, view.rows * tiles.height});
        return area.isEmpty() ? Rect()
                              : Rect::spanning({area.x / tiles.width, area.y / tiles.height},
                                               {area.right() / tiles.width, area.bottom() / tiles.height});
    }
    Point cornerOf(Point cell) const { return {cell.x * tiles.width, cell.y * tiles.height}; }

    Sprite tiles;
};

/// Takes the value on top of the stack.
void keepChangedCells(lua_State* lua, int map) {
    lua_getfield(lua, LUA_REGISTRYINDEX, kChangedMaps);
    lua_insert(lua, -2);
    lua_rawseti(lua, -2, map);
}

int checkFlag(lua_State* lua, int argument) {
    return isGiven(lua, argument) ? checkWithin(lua, argument, 1, MapView::kFlagCount) : 1;
}

int mapDraw(lua_State* lua) {
    const DrawnMap map(lua);
    const Point origin = (isGiven(lua, 2) ? checkPoint(lua, 2) : Point()) - world().pen.camera;
    const Rect cells = map.cellsUnder({-origin.x, -origin.y, Canvas::kWidth, Canvas::kHeight});
    Sandbox::spend(cells.width * cells.height);
    for (int row = cells.y; row <= cells.bottom(); ++row)
        for (int column = cells.x; column <= cells.right(); ++column)
            if (const MapTile tile = map.view.at({column, row}); tile != 0)
                paintSprite(map.tiles, tile - 1, origin + map.cornerOf({column, row}));
    return 0;
}

int mapSize(lua_State* lua) {
    const DrawnMap map(lua);
    return give(lua, map.view.columns, map.view.rows, map.tiles.width, map.tiles.height);
}

int mapGet(lua_State* lua) {
    const OpenMap map(lua);
    return give(lua, map.view.at(checkPoint(lua, 2)));
}

int mapSet(lua_State* lua) {
    DrawnMap map(lua);
    const Point cell = checkPoint(lua, 2);
    const MapTile tile = checkWithin(lua, 4, 0, std::min<int>(map.tiles.frameCount, MapView::kMostTiles));
    if (!map.view.bounds().contains(cell))
        return 0;
    if (map.changed == nullptr) {
        map.changed = static_cast<MapTile*>(lua_newuserdatauv(lua, map.view.cells.size(), 0));
        std::ranges::copy(map.view.cells, map.changed);
        keepChangedCells(lua, map.index);
    }
    map.changed[cell.y * map.view.columns + cell.x] = tile;
    return 0;
}

int mapReset(lua_State* lua) {
    const int map = checkAsset(lua, 1, AssetKind::Map);
    lua_pushnil(lua);
    keepChangedCells(lua, map);
    return 0;
}

int mapFlag(lua_State* lua) {
    const OpenMap map(lua);
    const MapTile tile = checkWithin(lua, 2, 0, MapView::kMostTiles);
    return give(lua, map.view.hasFlag(tile, checkFlag(lua, 3)));
}

int mapHit(lua_State* lua) {
    const DrawnMap map(lua);
    const Rect cells = map.cellsUnder(checkRect(lua, 2));
    const int flag = checkFlag(lua, 6);
    Sandbox::spend(cells.width * cells.height);
    for (int row = cells.y; row <= cells.bottom(); ++row)
        for (int column = cells.x; column <= cells.right(); ++column)
            if (map.view.hasFlag(map.view.at({column, row}), flag))
                return give(lua, column, row);
    lua_pushnil(lua);
    return 1;
}

int mapObjects(lua_State* lua) {
    const DrawnMap map(lua);
    const auto wanted = isGiven(lua, 2) ? std::optional(checkText(lua, 2)) : std::nullopt;
    Sandbox::spend(4 * int(map.view.objects.size()));
    lua_newtable(lua);
    int count = 0;
    for (const MapObject& object : map.view.objects) {
        if (wanted && object.name() != *wanted)
            continue;
        lua_createtable(lua, 0, 3);
        lua_pushlstring(lua, object.name().data(), object.name().size());
        lua_setfield(lua, -2, "name");
        lua_pushinteger(lua, map.cornerOf(object.cell()).x);
        lua_setfield(lua, -2, "x");
        lua_pushinteger(lua, map.cornerOf(object.cell()).y);
        lua_setfield(lua, -2, "y");
        lua_rawseti(lua, -2, ++count);
    }
    return 1;
}

} // namespace

void openMap(lua_State* lua) {
    lua_newtable(lua);
    lua_setfield(lua, LUA_REGISTRYINDEX, kChangedMaps);
    addLibrary(lua, "map",
               {{"draw", mapDraw},
                {"size", mapSize},
                {"get", mapGet},
                {"set", mapSet},
                {"reset", mapReset},
                {"flag", mapFlag},
                {"hit", mapHit},
                {"objects", mapObjects}});
}

} // namespace brick::script
