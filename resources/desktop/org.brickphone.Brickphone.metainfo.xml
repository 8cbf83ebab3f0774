<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.brickphone.Brickphone</id>
  <name>Brickphone</name>
  <summary>Play Snake II, design its mazes, and send them to a handheld</summary>
  <summary xml:lang="es">Juega a Snake II, diseña sus laberintos y envíalos a una consola portátil</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Brickphone plays Snake II on an emulated phone with an 84x48 LCD and a buzzer. Its editor changes the
      mazes, sprites, palettes, tunes and rules while the game runs beside it, and tells whether a maze can be
      beaten. The result can be sent to an RP2040 handheld over USB.
    </p>
    <p xml:lang="es">
      Brickphone ejecuta Snake II en un teléfono emulado con una pantalla de 84x48 y un zumbador. Su editor cambia
      los laberintos, sprites, paletas, melodías y reglas con el juego en marcha, y dice si un laberinto se puede
      superar. El resultado se puede enviar por USB a una consola portátil RP2040.
    </p>
  </description>
  <launchable type="desktop-id">brickphone.desktop</launchable>
  <provides>
    <binary>brickphone</binary>
    <mediatype>application/x-brickphone-pack</mediatype>
    <mediatype>application/x-brickphone-replay</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>touch</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2027-01-01"/>
  </releases>
</component>
