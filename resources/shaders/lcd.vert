attribute highp vec2 corner;
// From (0, 0) at the top left of the glass to (1, 1).
varying highp vec2 place;

void main() {
    place = corner;
    gl_Position = vec4(2.0 * corner.x - 1.0, 1.0 - 2.0 * corner.y, 0.0, 1.0);
}
