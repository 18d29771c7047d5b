// A slow phone takes a tenth of a second to format its first number. This spends it while the page is downloading.
if (window.Intl) new Intl.NumberFormat("en").format(1);
