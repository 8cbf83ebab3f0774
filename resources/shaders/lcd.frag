// The LCD: an LcdPicture seen through a DotGrid. RasterLcd paints the same picture on the CPU.

// A texel for each cell. An ink's alpha is how far its crystal has darkened.
uniform sampler2D inks;
uniform sampler2D papers;
uniform sampler2D gaps;
uniform highp vec2 cells;

// A texel for each pixel along an axis: its cell, how much of it is dot, and how much lies in the shadow of
// its own cell and of the cell before.
uniform sampler2D columns;
uniform sampler2D rows;

varying highp vec2 place;

mediump float darkness(highp vec2 cell) {
    return texture2D(inks, cell / cells).a;
}

mediump float shadowIn(highp vec2 cell, mediump vec4 row) {
    return darkness(cell) * row.b + darkness(cell - vec2(0.0, 1.0)) * row.a;
}

void main() {
    mediump vec4 column = texture2D(columns, vec2(place.x, 0.5));
    mediump vec4 row = texture2D(rows, vec2(place.y, 0.5));
    highp vec2 cell = vec2(column.r, row.r) * 255.0 + 0.5;
    mediump float cover = column.g * row.g;

    mediump vec3 ground = mix(texture2D(gaps, cell / cells).rgb, texture2D(papers, cell / cells).rgb, cover);
    ground *= 1.0 - shadowIn(cell, row) * column.b - shadowIn(cell - vec2(1.0, 0.0), row) * column.a;

    mediump vec4 ink = texture2D(inks, cell / cells);
    gl_FragColor = vec4(mix(ground, ink.rgb, ink.a * cover), 1.0);
}
