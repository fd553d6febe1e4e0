const fontFile = (weight: string) =>
  require.resolve(`@expo-google-fonts/alegreya-sans/${weight}/AlegreyaSans_${weight}.ttf`)

export const FONT_FILES = { medium: fontFile('500Medium'), bold: fontFile('700Bold') }
