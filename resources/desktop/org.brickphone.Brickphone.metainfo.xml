<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.brickphone.Brickphone</id>
  <name>Brickphone</name>
  <summary>Play Snake II and make games for an emulated phone</summary>
  <summary xml:lang="es">Juega a Snake II y crea juegos para un teléfono emulado</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Brickphone is an emulated phone with an 84x48 LCD and a buzzer, and a studio for making games for it. Play
      Snake II, design campaigns that a solver proves winnable, or write a game in Lua while it runs beside the
      code. Then publish it as one web page, or send it to a handheld built from a Raspberry Pi Pico.
    </p>
    <p xml:lang="es">
      Brickphone es un teléfono emulado con una pantalla de 84x48 y un zumbador, y un estudio para crear sus juegos.
      Juega a Snake II, diseña campañas y comprueba que se pueden superar, o escribe un juego en Lua mientras se
      ejecuta junto al código. Después publícalo como una página web, o envíalo a una consola portátil hecha con
      una Raspberry Pi Pico.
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
    <release version="2.0.0" date="2027-01-02"/>
    <release version="1.0.0" date="2027-01-01"/>
  </releases>
</component>
