/** Reloading must neither send the form again, which would void the code just written down, nor repeat its news. */

history.replaceState(null, "", location.pathname.replace(/\/me\/\w+$/, "/me") + location.hash);
